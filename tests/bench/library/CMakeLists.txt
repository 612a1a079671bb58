likeness_benchmark(library SOURCES library_bench.cpp LINK Likeness::album test_blocks)
add_dependencies(bench_library block_worker)
