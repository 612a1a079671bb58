likeness_library(guests
  PUBLIC Likeness::guest_server Likeness::album
  PRIVATE Likeness::exports Likeness::photos
  HEADERS <QtCore> <QImage>)
