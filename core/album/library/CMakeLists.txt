find_package(PkgConfig REQUIRED)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)

likeness_library(library
  PUBLIC Qt6::Gui Qt6::Sql Likeness::io Likeness::photos Likeness::analysis Likeness::people_values
  PRIVATE PkgConfig::XXHASH
  HEADERS <QtCore> <QImage>)
