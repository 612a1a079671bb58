find_package(PkgConfig REQUIRED)
pkg_check_modules(PHOTO_LIBRARIES REQUIRED IMPORTED_TARGET exiv2 libde265 libheif libjpeg libjxl libqpdf libraw_r libtiff-4 pugixml)
likeness_library(photos PUBLIC Likeness::dates Likeness::io Qt6::Gui PRIVATE OpenCV::modules PkgConfig::PHOTO_LIBRARIES
  HEADERS <QImage> <QFile>)

# Clang cannot compile the headers of Debian 12's qpdf as C++20.
set_source_files_properties(codecs/pdf.cpp PROPERTIES
  COMPILE_OPTIONS -std=c++17 SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
