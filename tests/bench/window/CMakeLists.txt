likeness_benchmark(window SOURCES scrolling.cpp LINK Likeness::ui_people Likeness::drawings)
