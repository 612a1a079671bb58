likeness_library(ui_slides MOC PUBLIC Likeness::ui_common Likeness::teaching HEADERS <QtWidgets>)
set(player ${PROJECT_SOURCE_DIR}/resources/slides)
qt_add_resources(likeness_ui_slides player
  PREFIX /slides BASE ${player} FILES ${player}/player.html ${player}/player.css ${player}/player.js)
