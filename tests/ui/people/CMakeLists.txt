likeness_test(ui_people LINK Likeness::ui_people Likeness::drawings HEADERS <QtWidgets>)
set_tests_properties(ui_people PROPERTIES COST 100) # the longest starts first
add_dependencies(test_ui_people likeness)
