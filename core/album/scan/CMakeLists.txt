likeness_library(scan PUBLIC Likeness::library HEADERS <QtCore> <QImage>)
