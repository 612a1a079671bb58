likeness_library(album
  PUBLIC Likeness::library Likeness::people
  PRIVATE Likeness::demo
  HEADERS <QtCore> <QImage>)
