likeness_library(ui_people MOC
  PUBLIC Likeness::ui_common Likeness::album Likeness::scan Likeness::models
  PRIVATE Likeness::drawings Likeness::exports Likeness::guests Likeness::letter Likeness::ui_guests Likeness::photos
  HEADERS <QtWidgets> <condition_variable> <deque> <thread>)
