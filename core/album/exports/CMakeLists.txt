likeness_library(exports PUBLIC Likeness::album PRIVATE Likeness::photos Likeness::scan HEADERS <QtCore> <QImage>)
