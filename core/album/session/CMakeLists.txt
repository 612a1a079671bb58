likeness_library(album
  PUBLIC Likeness::library Likeness::people
  PRIVATE Likeness::drawings
  HEADERS <QtCore> <QImage>)
