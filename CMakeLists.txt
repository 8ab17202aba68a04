cmake_minimum_required(VERSION 3.25)
project(CanvasArcade VERSION 0.1.0 DESCRIPTION "Five arcade games" LANGUAGES CXX)
set(ARCADE_RELEASE_DATE 2027-01-02)

option(ARCADE_BUILD_TESTS "Build the tests, which need Qt Test and RapidCheck" OFF)

option(ARCADE_USE_SDL "Offer sound and gamepads, if SDL2 and SDL2_mixer are found" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets OpenGLWidgets LinguistTools)
qt_standard_project_setup()

if(ARCADE_USE_SDL)
    find_package(SDL2 QUIET)
    find_package(SDL2_mixer QUIET)
endif()
if(SDL2_FOUND AND SDL2_mixer_FOUND)
    set(ARCADE_HAS_SDL ON)
else()
    message(STATUS "Building without SDL2 and SDL2_mixer: no sound and no gamepads")
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual)
endif()
add_compile_definitions(
    ARCADE_HAS_SDL=$<IF:$<BOOL:${ARCADE_HAS_SDL}>,true,false>
    QT_NO_KEYWORDS
    QT_NO_CAST_FROM_ASCII
    QT_NO_NARROWING_CONVERSIONS_IN_CONNECT
    QT_DISABLE_DEPRECATED_BEFORE=0x060400
)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(translations)
add_subdirectory(resources)
add_subdirectory(app)

if(ARCADE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
