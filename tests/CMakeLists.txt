option(ARCADE_BUILD_FUZZERS "Link the fuzz targets, which needs Clang's libFuzzer" OFF)

find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

set(suites
    app/command_line_test.cpp
    app/controller_test.cpp
    app/damage_test.cpp
    app/level_files_test.cpp
    app/replay_test.cpp
    app/storage_test.cpp
    app/synth_test.cpp
    core/blocks_classic_test.cpp
    core/blocks_handling_test.cpp
    core/blocks_modern_test.cpp
    core/blocks_modes_test.cpp
    core/bricks_bonus_test.cpp
    core/bricks_campaign_test.cpp
    core/bricks_classic_test.cpp
    core/catalogue_test.cpp
    core/engine_test.cpp
    core/grades_test.cpp
    core/kurve_bot_test.cpp
    core/kurve_modes_test.cpp
    core/kurve_power_ups_test.cpp
    core/kurve_test.cpp
    core/spots_modes_test.cpp
    core/spots_test.cpp
    core/sweep_test.cpp
    core/tennis_match_test.cpp
    core/tennis_test.cpp
    ui/forms_test.cpp
    ui/kurve_view_test.cpp
    ui/painting_test.cpp
    ui/translations_test.cpp
    window/access_test.cpp
    window/blocks_window_test.cpp
    window/dialogs_test.cpp
    window/display_test.cpp
    window/fit_test.cpp
    window/games_window_test.cpp
    window/journey_test.cpp
    window/keyboard_test.cpp
    window/levels_test.cpp
    window/monkey_test.cpp
    window/party_test.cpp
    window/resume_test.cpp
    window/sixth_game_test.cpp
    window/viewer_test.cpp
)

if(ARCADE_HAS_SDL)
    list(APPEND suites sdl/gamepad_test.cpp sdl/sound_test.cpp)
endif()

add_library(arcade_test_support STATIC support/arcade.cpp support/rows.cpp)
target_link_libraries(arcade_test_support PUBLIC arcade_app Qt6::Test)

# One program for all suites: `arcade-tests tennis_test [Qt Test arguments]` runs one.
qt_add_executable(arcade-tests ${suites} support/main.cpp)
target_link_libraries(arcade-tests PRIVATE arcade_test_support rapidcheck
    $<$<BOOL:${ARCADE_HAS_SDL}>:SDL2::SDL2>)
target_compile_definitions(arcade-tests PRIVATE
    SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
    PROGRAM_PATH="$<TARGET_FILE:canvas-arcade>"
)
add_dependencies(arcade-tests canvas-arcade)

add_subdirectory(bench)

# Too slow for every run. The fuzzers get their main() from the fuzz preset.
foreach(name levels kills)
    qt_add_executable(arcade-soak-${name} soak/${name}.cpp)
    target_link_libraries(arcade-soak-${name} PRIVATE arcade_app)
endforeach()
foreach(name levels replay)
    if(ARCADE_BUILD_FUZZERS)
        add_executable(arcade-fuzz-${name} fuzz/${name}.cpp)
        target_link_options(arcade-fuzz-${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(arcade-fuzz-${name} OBJECT fuzz/${name}.cpp)
    endif()
    target_link_libraries(arcade-fuzz-${name} PRIVATE arcade_app)
endforeach()

function(add_suite name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "ENVIRONMENT;COMMAND")
    add_test(NAME ${name} COMMAND ${arg_COMMAND})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "${arg_ENVIRONMENT}")
endfunction()

foreach(source IN LISTS suites)
    cmake_path(GET source STEM suite)
    add_suite(${suite} COMMAND arcade-tests ${suite} ENVIRONMENT QT_QPA_PLATFORM=offscreen DISPLAY=)
endforeach()

# The part of the catalogue's tests that is worth the sanitizers' time.
add_suite(random_inputs_test COMMAND arcade-tests catalogue_test randomInputsKeepTheInvariants
    ENVIRONMENT QT_QPA_PLATFORM=offscreen "RC_PARAMS=seed=2 max_success=6")

if(CMAKE_NM)
    add_suite(no_platform_maths COMMAND ${CMAKE_COMMAND} -D NM=${CMAKE_NM}
        -D LIBRARY=$<TARGET_FILE:arcade_core> -P ${CMAKE_CURRENT_SOURCE_DIR}/core/no_platform_maths.cmake)
endif()

# OpenGL needs an X server, so these bring their own. Mesa and D-Bus leak a little on exit.
find_program(XVFB_RUN xvfb-run)
if(XVFB_RUN)
    foreach(scale 1 1.5 2)
        add_suite(display_test_x11_scale_${scale}
            COMMAND ${XVFB_RUN} -a -s "-screen 0 2600x1500x24" $<TARGET_FILE:arcade-tests> display_test
            ENVIRONMENT QT_QPA_PLATFORM=xcb QT_SCALE_FACTOR=${scale} ASAN_OPTIONS=detect_leaks=0)
        set_tests_properties(display_test_x11_scale_${scale} PROPERTIES RESOURCE_LOCK xvfb)
    endforeach()
endif()
