likeness_library(ui_shell MOC PUBLIC Likeness::ui_common)
