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
    platform.cpp
    setup_json.cpp
    translations.cpp
    cli/command_line.cpp
    cli/commands.cpp
    input/gamepads.h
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
    storage/result_json.cpp
    storage/result_store.cpp
    storage/scribe.cpp
    storage/settings.cpp
    storage/storage.cpp
    storage/store.cpp
)
target_link_libraries(arcade_app PUBLIC arcade_ui arcade_translations)

if(ARCADE_HAS_SDL)
    target_sources(arcade_app PRIVATE sdl/sdl_gamepads.cpp sdl/sdl_speaker.cpp)
    target_link_libraries(arcade_app PRIVATE SDL2::SDL2 SDL2_mixer::SDL2_mixer)
else()
    target_sources(arcade_app PRIVATE sdl/absent.cpp)
endif()

qt_add_executable(canvas-arcade WIN32 MACOSX_BUNDLE main.cpp)
target_compile_definitions(canvas-arcade PRIVATE ARCADE_VERSION="${PROJECT_VERSION}")
target_link_libraries(canvas-arcade PRIVATE arcade_app)
install(TARGETS canvas-arcade BUNDLE DESTINATION .)
