# English is the source language. Its file holds only the plural forms.
set(plurals_only ${CMAKE_CURRENT_SOURCE_DIR}/arcade_en.ts)
set(complete ${CMAKE_CURRENT_SOURCE_DIR}/arcade_de.ts ${CMAKE_CURRENT_SOURCE_DIR}/arcade_ru.ts)

qt_add_translation(compiled ${plurals_only} ${complete} OPTIONS -silent)
add_library(arcade_translations STATIC)
target_link_libraries(arcade_translations PRIVATE Qt6::Core)
qt_add_resources(arcade_translations translations
    PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

set(extract Qt6::lupdate -silent -locations none -no-obsolete -I . app ui)
add_custom_target(update_translations
    COMMAND ${extract} -ts ${complete}
    COMMAND ${extract} -pluralonly -ts ${plurals_only}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMENT "Collecting the texts to translate"
)
