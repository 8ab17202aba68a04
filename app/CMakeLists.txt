# Everything but main(), so that the tests can drive the real program.
add_library(arcade_app STATIC
    catalogue.cpp
    dialog_host.cpp
    files.cpp
    ids.cpp
    lobby.cpp
    main_window.cpp
    main_window.ui
    translations.cpp
    cli/command_line.cpp
    cli/commands.cpp
    input/keyboard.cpp
    input/seat_map.cpp
    levels/level_shelf.cpp
    levels/level_source.cpp
    levels/workshop.cpp
    play/controller.cpp
    play/input_queue.cpp
    play/session.cpp
    storage/result_json.cpp
    storage/result_store.cpp
    storage/settings.cpp
    storage/store.cpp
)
target_link_libraries(arcade_app PUBLIC arcade_ui arcade_translations)

qt_add_executable(canvas-arcade WIN32 MACOSX_BUNDLE main.cpp)
target_compile_definitions(canvas-arcade PRIVATE ARCADE_VERSION="${PROJECT_VERSION}")
target_link_libraries(canvas-arcade PRIVATE arcade_app)
install(TARGETS canvas-arcade BUNDLE DESTINATION .)
