likeness_library(ui_explore MOC PUBLIC Likeness::ui_slides Likeness::explore Likeness::search_lessons HEADERS <QtWidgets>)
