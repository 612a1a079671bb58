likeness_library(ui_guests MOC PUBLIC Likeness::ui_common Likeness::guest_server HEADERS <QtWidgets>)
