likeness_library(exports PUBLIC Likeness::album PRIVATE Likeness::gedcom Likeness::photos Likeness::scan HEADERS <QtCore> <QImage>)
