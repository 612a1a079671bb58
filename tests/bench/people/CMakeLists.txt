set(helpers ${PROJECT_SOURCE_DIR}/tests/core/people)

likeness_benchmark(people
  SOURCES answers_bench.cpp ${helpers}/sitting.cpp ${helpers}/relative.cpp ${helpers}/../album/session/scanned_album.cpp
  LINK Likeness::album Likeness::crowd Likeness::resemblance Likeness::tables Likeness::ui_common
)
likeness_benchmark(people_speed
  SOURCES speed_bench.cpp ${helpers}/invented_album.cpp ${helpers}/sitting.cpp ${helpers}/relative.cpp
  LINK Likeness::crowd Likeness::io Likeness::people
)
