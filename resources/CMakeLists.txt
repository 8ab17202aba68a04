add_library(arcade_resources STATIC)
target_link_libraries(arcade_resources PRIVATE Qt6::Core)
qt_add_resources(arcade_resources resources PREFIX / FILES icons/canvas-arcade.png levels/CanvasArcade)

install(FILES canvas-arcade.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES icons/canvas-arcade.png
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps)
