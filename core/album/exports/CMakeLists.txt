likeness_library(exports PUBLIC Likeness::album PRIVATE Likeness::photos HEADERS <QtCore> <QImage>)
