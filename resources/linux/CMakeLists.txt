# What makes the program part of a Linux desktop.
set(ARCADE_HOMEPAGE "https://canvas-arcade.example" CACHE STRING
    "Where the source tree is published. Software centres load the screenshots from there.")
set(ARCADE_MAINTAINER "Canvas Arcade <packages@canvas-arcade.example>" CACHE STRING
    "Who answers for the Debian package")

set(name canvas-arcade)
set(data ${CMAKE_INSTALL_DATADIR})
set(built ${CMAKE_CURRENT_BINARY_DIR})

configure_file(${name}.metainfo.xml.in io.canvas_arcade.CanvasArcade.metainfo.xml @ONLY)
configure_file(${name}.6.in ${name}.6 @ONLY)
execute_process(COMMAND date --utc --rfc-email --date=${ARCADE_RELEASE_DATE}
    OUTPUT_VARIABLE changelog_date OUTPUT_STRIP_TRAILING_WHITESPACE)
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

include(debian_package.cmake)
