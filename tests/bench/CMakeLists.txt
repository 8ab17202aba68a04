qt_add_executable(arcade-bench crowds.cpp frame_cost.cpp main.cpp modes.cpp replays.cpp usage.cpp
    window.cpp)
target_link_libraries(arcade-bench PRIVATE arcade_test_support)

find_package(X11)
if(X11_XTest_FOUND AND X11_Xdamage_FOUND)
    add_executable(arcade-bare bare/main.cpp)
    target_link_libraries(arcade-bare PRIVATE Qt6::Widgets)

    add_executable(arcade-probe probe/main.cpp probe/measures.cpp probe/report.cpp probe/screen.cpp
        probe/subjects.cpp probe/trial.cpp usage.cpp)
    # Xlib's macros must not reach the other sources.
    set_target_properties(arcade-probe PROPERTIES UNITY_BUILD OFF)
    target_include_directories(arcade-probe PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(arcade-probe PRIVATE Qt6::Core X11::X11 X11::Xtst X11::Xdamage)
    add_dependencies(arcade-probe arcade-bare canvas-arcade)
endif()
