likeness_library(ui_people MOC
  PUBLIC Likeness::ui_common Likeness::album Likeness::models
  PRIVATE Likeness::demo Likeness::exports Likeness::photos
  HEADERS <QtWidgets> <condition_variable> <deque> <thread>)
