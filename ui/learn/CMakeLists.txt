likeness_library(ui_learn MOC PUBLIC Likeness::ui_slides Likeness::ui_guests Likeness::lessons
  PRIVATE Likeness::drawings Likeness::photos
  HEADERS <QtWidgets> <deque> <stop_token>)
