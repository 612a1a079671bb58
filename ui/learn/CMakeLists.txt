likeness_library(ui_learn MOC PUBLIC Likeness::ui_common Likeness::lessons PRIVATE Likeness::drawings
  HEADERS <QtWidgets> <deque> <stop_token>)
