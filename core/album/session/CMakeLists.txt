likeness_library(album
  PUBLIC Likeness::library Likeness::scan Likeness::people
  PRIVATE Likeness::drawings Likeness::evidence Likeness::gedcom
  HEADERS <QtCore> <QImage>)
