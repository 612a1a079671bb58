likeness_benchmark(crowd SOURCES crowd_benchmark.cpp LINK Likeness::crowd)
