likeness_library(album
  PUBLIC Likeness::library Likeness::scan Likeness::people
  PRIVATE Likeness::drawings
  HEADERS <QtCore> <QImage>)
