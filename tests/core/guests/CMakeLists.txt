likeness_test(guests LINK Likeness::guests Likeness::drawings Likeness::exports Qt6::DBus HEADERS <QtCore> <QImage>)
add_dependencies(test_guests likeness)
