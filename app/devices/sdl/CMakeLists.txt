add_library(arcade_sdl MODULE sdl_driver.h sdl_pads.cpp sdl_speaker.cpp)
target_include_directories(arcade_sdl PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(arcade_sdl PRIVATE Qt6::Core SDL2::SDL2 SDL2_mixer::SDL2_mixer)
get_property(is_multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
set(program_folder ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}$<${is_multi_config}:/$<CONFIG>>)
set_target_properties(arcade_sdl PROPERTIES
    PREFIX ""
    LIBRARY_OUTPUT_DIRECTORY ${program_folder}/${ARCADE_PLUGIN_FOLDER})
install(TARGETS arcade_sdl LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/canvas-arcade)
