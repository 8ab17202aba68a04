# What makes the program part of a Linux desktop, and the Debian package.
set(ARCADE_HOMEPAGE "https://canvas-arcade.example" CACHE STRING
    "Where the source tree is published. Software centres load the screenshots from there.")
set(ARCADE_MAINTAINER "Canvas Arcade <packages@canvas-arcade.example>" CACHE STRING
    "Who answers for the Debian package")

set(name canvas-arcade)
set(data ${CMAKE_INSTALL_DATADIR})
set(built ${CMAKE_CURRENT_BINARY_DIR})

configure_file(${name}.metainfo.xml.in io.canvas_arcade.CanvasArcade.metainfo.xml @ONLY)
configure_file(${name}.6.in ${name}.6 @ONLY)
configure_file(changelog.in changelog @ONLY)
foreach(file ${name}.6 changelog)
    # Without a time stamp, so that equal sources give an equal package.
    execute_process(COMMAND gzip -9nkf ${built}/${file} COMMAND_ERROR_IS_FATAL ANY)
endforeach()

install(FILES ${name}.desktop DESTINATION ${data}/applications)
install(FILES ${name}.xml DESTINATION ${data}/mime/packages)
install(FILES ${built}/io.canvas_arcade.CanvasArcade.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ../icons/${name}.png DESTINATION ${data}/icons/hicolor/128x128/apps)
install(FILES ../icons/${name}.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ${built}/${name}.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${built}/changelog.gz DESTINATION ${data}/doc/${name})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${data}/doc/${name} RENAME copyright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${data}/doc/${name}
    FILES_MATCHING PATTERN "*.md" PATTERN pictures EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME ${name})
set(CPACK_PACKAGE_CONTACT ${ARCADE_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "five arcade games for one keyboard")
set(CPACK_PACKAGE_DESCRIPTION "Kurve, Blocks, Bricks, Tennis and Spots, for up to eight people or against
the computer, with replays, gamepads and a level editor.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian_layout.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these while it runs, so the libraries do not name them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "lbreakouthd-data")
include(CPack)
