find_package(PkgConfig REQUIRED)
pkg_check_modules(GMIME IMPORTED_TARGET gmime-3.0)  # conda-forge lacks it
likeness_library(letter
  PUBLIC Likeness::album Likeness::guests Likeness::languages
  PRIVATE Likeness::exports Likeness::photos
  HEADERS <QtCore> <QImage>)
if(GMIME_FOUND)
  target_link_libraries(likeness_letter PRIVATE PkgConfig::GMIME)
  target_compile_definitions(likeness_letter PRIVATE LIKENESS_HAS_GMIME)
else()
  message(WARNING "Without GMime, the reply to a letter can be pasted, but not read from a saved e-mail.")
endif()
file(GLOB page CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/letter/*)
qt_add_resources(likeness_letter letter_page PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${page})
likeness_translations(letter letter writing)
