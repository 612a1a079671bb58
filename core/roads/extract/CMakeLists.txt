find_path(OSMIUM_INCLUDE_DIR osmium/version.hpp REQUIRED)
find_package(BZip2 REQUIRED)
find_package(EXPAT REQUIRED)
find_package(ZLIB REQUIRED)

likeness_library(road_extract PUBLIC Likeness::io PRIVATE BZip2::BZip2 EXPAT::EXPAT ZLIB::ZLIB Threads::Threads)
target_include_directories(likeness_road_extract SYSTEM PRIVATE ${OSMIUM_INCLUDE_DIR})
