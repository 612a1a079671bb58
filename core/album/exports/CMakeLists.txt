find_package(PkgConfig REQUIRED)
pkg_check_modules(QPDF REQUIRED IMPORTED_TARGET libqpdf)
likeness_library(exports
  PUBLIC Likeness::album Likeness::languages
  PRIVATE Likeness::gedcom Likeness::photos Likeness::scan PkgConfig::QPDF
  HEADERS <QtCore> <QImage>)
likeness_translations(exports album)

# Clang cannot compile the headers of Debian 12's qpdf as C++20.
set_source_files_properties(book/binding.cpp PROPERTIES
  COMPILE_OPTIONS -std=c++17 SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
