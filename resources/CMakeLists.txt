add_library(arcade_resources OBJECT resources.qrc)
set_target_properties(arcade_resources PROPERTIES AUTORCC ON)
target_link_libraries(arcade_resources PRIVATE Qt6::Core)

install(FILES canvas-arcade.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES icons/canvas-arcade.png
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps)
