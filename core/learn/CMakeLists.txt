likeness_library(lessons PUBLIC Likeness::crowd Likeness::io Likeness::tables Likeness::teaching
  PRIVATE Likeness::drawings Qt6::Gui
  HEADERS <QCoreApplication> <deque> <stop_token>)
