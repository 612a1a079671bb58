likeness_test(photos LINK Likeness::photos HEADERS <QImage>)
