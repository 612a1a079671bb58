find_package(PkgConfig REQUIRED)
pkg_check_modules(MICROHTTPD REQUIRED IMPORTED_TARGET libmicrohttpd)
pkg_check_modules(QRENCODE IMPORTED_TARGET libqrencode)  # conda-forge lacks it
likeness_library(guest_server
  PUBLIC Likeness::io Likeness::languages Qt6::Gui Qt6::Network
  PRIVATE PkgConfig::MICROHTTPD Qt6::DBus
  HEADERS <QtCore> <QImage>)
if(QRENCODE_FOUND)
  target_link_libraries(likeness_guest_server PRIVATE PkgConfig::QRENCODE)
  target_compile_definitions(likeness_guest_server PRIVATE LIKENESS_HAS_QRENCODE)
else()
  message(WARNING "Without libqrencode, an invitation shows its address and no QR code.")
endif()
file(GLOB page CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/guests/*)
qt_add_resources(likeness_guest_server guest_page PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${page})
list(FILTER page INCLUDE REGEX "/(cards|live|photo|widgets).js$")
likeness_translations(guest_server page page.cpp ${page})
