likeness_benchmark(photos SOURCES photos_bench.cpp LINK Likeness::photos)
