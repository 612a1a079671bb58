likeness_library(guests
  PUBLIC Likeness::guest_server Likeness::album
  PRIVATE Likeness::photos
  HEADERS <QtCore> <QImage>)
