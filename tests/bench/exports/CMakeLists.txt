likeness_benchmark(exports SOURCES exports_bench.cpp LINK Likeness::exports Likeness::photos)
add_dependencies(bench_exports likeness)
