set(helpers ${PROJECT_SOURCE_DIR}/tests/core)

likeness_benchmark(guests
  SOURCES guests_bench.cpp hall.cpp relatives.cpp ${helpers}/people/invented_album.cpp ${helpers}/people/sitting.cpp
          ${helpers}/album/session/scanned_album.cpp
  LINK Likeness::drawings Likeness::tables Likeness::ui_learn Likeness::ui_people Qt6::Network
)
target_compile_definitions(bench_guests PRIVATE LIKENESS_PROGRAM="$<TARGET_FILE:likeness>")
add_dependencies(bench_guests likeness)
