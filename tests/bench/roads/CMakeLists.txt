likeness_benchmark(roads SOURCES roads.cpp LINK Likeness::roads)
