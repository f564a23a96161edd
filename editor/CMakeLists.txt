# An object library, so that the linker keeps the code that registers the resources.
file(GLOB sources CONFIGURE_DEPENDS */*.c)
add_library(chicane-editor OBJECT ${sources})
target_link_libraries(chicane-editor PUBLIC
  chicane-generator chicane-pages chicane-play chicane-web
  chicane-art chicane-next chicane-track PkgConfig::ADWAITA PkgConfig::GTK
  PkgConfig::SDL m)

target_compile_definitions(chicane-editor PUBLIC EDITOR_RESOURCES="/org/chicane/Chicane")
set_source_files_properties(window/help.c PROPERTIES
  COMPILE_DEFINITIONS MANUAL_FOLDER="${manual_folder}")

file(GLOB_RECURSE resources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
  *.chicane *.css *.svg *.ui)
chicane_add_resources(chicane-editor NAME editor_resources PREFIX /org/chicane/Chicane
  BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${resources})

set(shipped ${PROJECT_SOURCE_DIR}/tracks)
file(GLOB templates CONFIGURE_DEPENDS RELATIVE ${shipped}
  ${shipped}/*.chicane ${shipped}/*.chicane-game ${shipped}/art/* ${shipped}/cars/*)
chicane_add_resources(chicane-editor NAME editor_templates PREFIX /org/chicane/Chicane/templates
  BASE ${shipped} FILES ${templates})

add_executable(chicane main.c)
target_link_libraries(chicane PRIVATE chicane-editor)
add_dependencies(chicane manual)
