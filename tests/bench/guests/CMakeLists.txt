likeness_benchmark(guests SOURCES hall.cpp LINK Likeness::ui_people Qt6::Network)
target_compile_definitions(bench_guests PRIVATE LIKENESS_PROGRAM="$<TARGET_FILE:likeness>")
add_dependencies(bench_guests likeness)
