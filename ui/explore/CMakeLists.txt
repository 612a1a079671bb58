likeness_library(ui_explore MOC PUBLIC Likeness::ui_common Likeness::explore HEADERS <QtWidgets>)
