add_executable(likeness)
likeness_sources(likeness HEADERS <QtCore>)
target_compile_definitions(likeness PRIVATE LIKENESS_VERSION="${PROJECT_VERSION}")
target_link_libraries(likeness PRIVATE
  Likeness::album
  Likeness::explore
  Likeness::exports
  Likeness::guests
  Likeness::io
  Likeness::lessons
  Likeness::letter
  Likeness::models
  Likeness::scan
  Likeness::search
  Likeness::tables
  Likeness::ui_shell
)
