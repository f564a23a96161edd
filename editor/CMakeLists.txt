# An object library, so that the linker keeps the code that registers the resources.
add_library(chicane-editor OBJECT
  # The document and what can be done to it
  commands.c document.c history.c settings.c theme-path.c
  # The window
  application.c window.c window-actions.c window-files.c
  # Its panels
  panel.c pictures.c placement-list.c road-panel.c row-list.c scenery-panel.c section-list.c
  setting-row.c track-panel.c
  # The plan
  plan-drawing.c plan-layout.c plan-view.c
  # The preview
  gamepads.c keyboard.c pacer.c preview.c screen.c sound-buffer.c speaker.c)
target_link_libraries(chicane-editor PUBLIC
  chicane-game chicane-art chicane-next chicane-track PkgConfig::ADWAITA PkgConfig::GTK
  PkgConfig::SDL m)

# Pinning the API to the oldest supported versions keeps one code path: newer calls are refused, and
# calls that later versions deprecate are not reported.
target_compile_definitions(chicane-editor PUBLIC
  EDITOR_RESOURCES="/org/chicane/Chicane"
  GDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8 GDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8
  ADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2 ADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2)

chicane_add_resources(chicane-editor NAME editor_resources PREFIX /org/chicane/Chicane
  BASE ${CMAKE_CURRENT_SOURCE_DIR}/resources
  FILES icons/scalable/apps/org.chicane.Chicane.svg starter.chicane style.css
    preview.ui road-panel.ui scenery-panel.ui setting-row.ui track-panel.ui window.ui)

add_executable(chicane main.c)
target_link_libraries(chicane PRIVATE chicane-editor)
