# Everything but main(), so that the tests can drive the real program.
add_library(arcade_app STATIC
    catalogue.cpp
    dialog_host.cpp
    director.cpp
    document.cpp
    files.cpp
    ids.cpp
    lobby.cpp
    main_window.cpp
    main_window.ui
    setup_json.cpp
    translations.cpp
    cli/command_line.cpp
    cli/commands.cpp
    cli/overrides.cpp
    devices/driver.cpp
    input/gamepads.cpp
    input/keyboard.cpp
    input/pad_router.cpp
    input/pad_seating.cpp
    input/play_input.cpp
    input/seat_map.cpp
    levels/level_shelf.cpp
    levels/level_source.cpp
    levels/workshop.cpp
    play/controller.cpp
    play/frame_clock.cpp
    play/input_queue.cpp
    play/match_keeper.cpp
    play/session.cpp
    play/slow_motion.cpp
    replay/loader.cpp
    replay/replay.cpp
    replay/viewer.cpp
    sound/sound.cpp
    sound/synth.cpp
    storage/archive.cpp
    storage/ini_file.cpp
    storage/ranking.cpp
    storage/result_json.cpp
    storage/result_store.cpp
    storage/scribe.cpp
    storage/settings.cpp
    storage/storage.cpp
    storage/store.cpp
)
target_link_libraries(arcade_app PUBLIC arcade_ui arcade_translations)

# Relative to the program, so that it is found in a build folder and wherever it is installed.
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR}
    OUTPUT_VARIABLE libraries)
set(ARCADE_PLUGIN_FOLDER ${libraries}/canvas-arcade)
target_compile_definitions(arcade_app PRIVATE ARCADE_DRIVER_PATH="${ARCADE_PLUGIN_FOLDER}/arcade_sdl")
if(ARCADE_HAS_SDL)
    add_subdirectory(devices/sdl)
    add_dependencies(arcade_app arcade_sdl)
endif()

# A plain program on every system, because its command line prints to a terminal.
qt_add_executable(canvas-arcade main.cpp)
target_compile_definitions(canvas-arcade PRIVATE ARCADE_VERSION="${PROJECT_VERSION}")
target_link_libraries(canvas-arcade PRIVATE arcade_app)
install(TARGETS canvas-arcade)
