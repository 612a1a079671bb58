likeness_benchmark(roads SOURCES roads.cpp LINK Likeness::roads)

find_package(ZLIB REQUIRED)
likeness_benchmark(large_extract SOURCES large_extract.cpp LINK ZLIB::ZLIB Threads::Threads)
target_include_directories(bench_large_extract SYSTEM PRIVATE ${OSMIUM_INCLUDE_DIR})
