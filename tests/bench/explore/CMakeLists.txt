likeness_benchmark(explore SOURCES redraw.cpp LINK Likeness::ui_explore)
