add_library(arcade_resources STATIC)
target_link_libraries(arcade_resources PRIVATE Qt6::Core)
qt_add_resources(arcade_resources resources PREFIX / FILES icons/canvas-arcade.png levels/CanvasArcade)

if(UNIX AND NOT APPLE)
    add_subdirectory(linux)
endif()
