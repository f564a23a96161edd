add_library(chicane-game STATIC
  banners.c check.c check-report.c course.c directory.c embedded.c files.c font.c game.c ground.c
  guide.c image.c lineup.c logo.c object-map.c page-constants.c page-header.c page-include.c
  page-manifest.c page-records.c page-set.c playback.c program.c road.c room.c scene.c scenery.c
  scenery-fit.c screens.c segments.c session.c sight.c staging.c title-car.c xray.c)
target_link_libraries(chicane-game PUBLIC chicane-art chicane-next chicane-track PkgConfig::GIO
  PRIVATE PkgConfig::JANSSON m)

# The resource compiler takes its files from one folder.
configure_file(font.txt ${RACER_BINARY_DIR}/font.txt COPYONLY)
chicane_add_resources(chicane-game NAME game_files PREFIX /org/chicane/game
  BASE ${RACER_BINARY_DIR} FILES racer.bin font.txt)
add_dependencies(chicane-game racer)
