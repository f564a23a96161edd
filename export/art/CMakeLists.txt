add_library(chicane-art STATIC
  bake.c bake-cars.c bands.c cell-store.c colour.c drawing.c footprint.c ladder.c livery.c palette.c
  panorama.c png.c printing.c puff.c sampler.c
  theme.c theme-car.c theme-chain.c theme-drawing.c theme-entry.c theme-file.c theme-inputs.c
  theme-look.c theme-read.c)
target_link_libraries(chicane-art
  PUBLIC chicane-solid chicane-track PkgConfig::PIXBUF PkgConfig::GIO m)

set(themes ${PROJECT_SOURCE_DIR}/tracks/themes)
file(GLOB theme_files CONFIGURE_DEPENDS RELATIVE ${themes}
  ${themes}/*/theme.json ${themes}/*/*.model ${themes}/*/*.png)
chicane_add_resources(chicane-art
  NAME stock_themes PREFIX /chicane/themes BASE ${themes} FILES ${theme_files})
