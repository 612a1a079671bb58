# What `cmake --install` and the .deb hold.
set(id org.likeness.Likeness)
set(share ${CMAKE_INSTALL_DATADIR})

# The program finds libraries from outside the system's folders, such as conda's, where it was linked to them.
set_target_properties(likeness PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS likeness)
install(FILES ${id}.desktop DESTINATION ${share}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${id}.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES completion.bash DESTINATION ${share}/bash-completion/completions RENAME likeness)
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${share}/doc/likeness)
file(READ ../LICENSE SOURCE_LICENCE)
configure_file(copyright.in copyright @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright DESTINATION ${share}/doc/likeness)
install(DIRECTORY ../docs DESTINATION ${share}/doc/likeness)

set(manual ${CMAKE_CURRENT_BINARY_DIR}/likeness.1)
install(CODE "set(program [[$<TARGET_FILE:likeness>]])
              set(manual [[${manual}]])")
install(SCRIPT write_manual.cmake)
install(FILES ${manual}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

# The two engines that need no Qt, for find_package(Likeness).
include(CMakePackageConfigHelpers)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Likeness)
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/likeness)
target_compile_features(likeness_crowd PUBLIC cxx_std_20)
install(TARGETS likeness_crowd likeness_search EXPORT engines COMPONENT engines INCLUDES DESTINATION ${headers})
install(DIRECTORY ../core/crowd ../core/search DESTINATION ${headers}/core COMPONENT engines
  FILES_MATCHING PATTERN *.h PATTERN detail EXCLUDE)
install(EXPORT engines NAMESPACE Likeness:: FILE LikenessTargets.cmake DESTINATION ${package} COMPONENT engines)
write_basic_package_version_file(LikenessConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES LikenessConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/LikenessConfigVersion.cmake
  DESTINATION ${package} COMPONENT engines)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME likeness)
set(CPACK_PACKAGE_CONTACT "The Likeness authors")
set(CPACK_PACKAGE_DESCRIPTION
  "Likeness finds the faces in a photo folder, asks who is who and which is more
recent, and shows each person from oldest to newest. It also teaches the crowd
algorithms behind that, and explores aggregate nearest-neighbour queries.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, where dpkg-shlibdeps cannot see it. From libheif 1.16 on, that includes its decoders.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
  libqt6sql6-sqlite qt6-qpa-plugins qt6-image-formats-plugins opencv-data ca-certificates libtimezonemap-data
  "libheif-plugin-libde265 | libheif1 (<< 1.16)" "libheif-plugin-dav1d | libheif1 (<< 1.16)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core, fonts-sil-charis, qt6-wayland, qt6-xdgdesktopportal-platformtheme")
include(CPack)
