add_library(chicane-game STATIC
  banners.c check.c check-report.c course.c guide.c directory.c embedded.c files.c font.c game.c image.c program.c road.c scene.c scenery.c
  scenery-fit.c segments.c session.c)
target_sources(chicane-game PRIVATE logo.c screens.c title-car.c)
target_sources(chicane-game PRIVATE ground.c object-map.c playback.c sight.c xray.c)
target_link_libraries(chicane-game PUBLIC chicane-art chicane-next chicane-track PkgConfig::GIO
  PRIVATE PkgConfig::JANSSON m)

# The resource compiler takes its files from one folder.
configure_file(font.txt ${RACER_BINARY_DIR}/font.txt COPYONLY)
chicane_add_resources(chicane-game NAME game_files PREFIX /org/chicane/game
  BASE ${RACER_BINARY_DIR} FILES racer.bin font.txt)
add_dependencies(chicane-game racer)
