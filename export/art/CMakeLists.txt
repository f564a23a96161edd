file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(chicane-art STATIC ${sources})
target_link_libraries(chicane-art
  PUBLIC chicane-solid chicane-track PkgConfig::PIXBUF PkgConfig::GIO m)

set(themes ${PROJECT_SOURCE_DIR}/tracks/themes)
file(GLOB theme_files CONFIGURE_DEPENDS RELATIVE ${themes}
  ${themes}/*/*.json ${themes}/*/*.model ${themes}/*/*.png)
chicane_add_resources(chicane-art
  NAME stock_themes PREFIX /chicane/themes BASE ${themes} FILES ${theme_files})
