likeness_test(ui_shell LINK Likeness::ui_shell)
