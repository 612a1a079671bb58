likeness_benchmark(learn SOURCES scrub_benchmark.cpp LINK Likeness::ui_learn)
