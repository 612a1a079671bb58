find_package(PkgConfig REQUIRED)
pkg_check_modules(PHOTO_LIBRARIES REQUIRED IMPORTED_TARGET exiv2 libde265 libheif libjpeg libjxl libraw_r libtiff-4 pugixml)
likeness_library(photos PUBLIC Likeness::dates Likeness::io Qt6::Gui PRIVATE OpenCV::modules PkgConfig::PHOTO_LIBRARIES
  HEADERS <QImage> <QFile>)
