set(helpers ${PROJECT_SOURCE_DIR}/tests/core)
set(simulation ${helpers}/people/relative.cpp ${helpers}/people/sitting.cpp ${helpers}/timeline/shoebox.cpp)

likeness_benchmark(years
  SOURCES years_bench.cpp ${helpers}/album/session/scanned_album.cpp ${simulation}
  LINK Likeness::album Likeness::crowd Likeness::tables
)
likeness_benchmark(inheritance
  SOURCES inheritance_bench.cpp ${helpers}/album/session/scanned_album.cpp ${simulation}
  LINK Likeness::album Likeness::crowd Likeness::tables
)
likeness_benchmark(years_speed
  SOURCES years_speed_bench.cpp ${helpers}/people/invented_album.cpp ${simulation}
  LINK Likeness::crowd Likeness::people
)
