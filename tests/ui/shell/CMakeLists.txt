likeness_test(ui_shell LINK Likeness::ui_shell Qt6::DBus)
