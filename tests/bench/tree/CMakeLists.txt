likeness_benchmark(tree SOURCES tree_bench.cpp LINK Likeness::album)
