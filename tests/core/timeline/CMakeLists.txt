set(helpers ${PROJECT_SOURCE_DIR}/tests/core/people)

likeness_test(timeline LINK Likeness::people Likeness::timeline Likeness::crowd)
target_sources(test_timeline PRIVATE ${helpers}/invented_album.cpp ${helpers}/relative.cpp ${helpers}/sitting.cpp)
likeness_expose(test_timeline ${helpers})
