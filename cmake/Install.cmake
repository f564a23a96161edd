# What `cmake --install` copies, and the Debian package of the same files.
include(GNUInstallDirs)
set(id org.chicane.Chicane)
set(share ${CMAKE_INSTALL_DATADIR})

install(TARGETS chicane chicane-cli)
# The programs embed the stock themes; these copies are to read, and to start one's own from.
install(DIRECTORY tracks DESTINATION ${share}/chicane)
install(FILES editor/desktop/${id}.desktop DESTINATION ${share}/applications)
install(FILES editor/desktop/${id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES editor/desktop/${id}.mime.xml DESTINATION ${share}/mime/packages RENAME ${id}.xml)
install(FILES editor/icons/scalable/apps/${id}.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES README.md CHANGELOG.md DESTINATION ${manual_folder})
install(DIRECTORY docs ${manual}/ DESTINATION ${manual_folder} PATTERN man EXCLUDE)

foreach(page chicane.1 chicane-cli.1)
  configure_file(docs/man/${page} man/${page} @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/man/${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()
file(READ LICENSE licence)
configure_file(cmake/copyright.in copyright @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/copyright DESTINATION ${manual_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME chicane)
set(CPACK_PACKAGE_CONTACT "The Chicane authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "track editor for an arcade racer on the ZX Spectrum Next")
set(CPACK_PACKAGE_DESCRIPTION
  "Shape a road, place scenery, drive it on an emulated Next, and export a\ngame that boots on the machine.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The editor's icons are SVG.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "adwaita-icon-theme, librsvg2-common")
include(CPack)
