likeness_test(guests LINK Likeness::guests Likeness::drawings HEADERS <QtCore> <QImage>)
add_dependencies(test_guests likeness)
