likeness_library(ui_lecture MOC PUBLIC Likeness::ui_slides Likeness::lectures
  PRIVATE Likeness::ui_explore Likeness::ui_learn HEADERS <QtWidgets>)
