likeness_test(exports LINK Likeness::exports Likeness::photos HEADERS <QImage>)
add_dependencies(test_exports likeness)
