likeness_test(letter LINK Likeness::letter Likeness::guests Likeness::crowd HEADERS <QtCore> <QImage>)
likeness_expose(test_letter ${PROJECT_SOURCE_DIR}/tests/core/guests)
target_sources(test_letter PRIVATE ../guests/browser.cpp)
add_dependencies(test_letter likeness)
