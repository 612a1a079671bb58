likeness_library(ui_shell MOC
  PUBLIC
    Likeness::ui_common
    Likeness::ui_explore
    Likeness::ui_learn
    Likeness::ui_lecture
    Likeness::ui_people
  PRIVATE Qt6::Svg
  HEADERS <QtWidgets>)
qt_add_resources(likeness_ui_shell icon
  PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${PROJECT_SOURCE_DIR}/resources/org.likeness.Likeness.svg)
qt_add_resources(likeness_ui_shell licences
  PREFIX / BASE ${PROJECT_SOURCE_DIR}/docs/reference FILES ${PROJECT_SOURCE_DIR}/docs/reference/licences.md)
