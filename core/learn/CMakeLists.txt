likeness_library(lessons PUBLIC Likeness::crowd Likeness::io Likeness::tables PRIVATE Likeness::drawings
  HEADERS <QCoreApplication> <deque> <stop_token>)
