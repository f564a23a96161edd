file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(chicane-game STATIC ${sources})
target_link_libraries(chicane-game PUBLIC chicane-art chicane-music chicane-next chicane-track PkgConfig::GIO
  PRIVATE PkgConfig::JANSSON m)

# The resource compiler takes its files from one folder.
configure_file(font.txt ${RACER_BINARY_DIR}/font.txt COPYONLY)
chicane_add_resources(chicane-game NAME game_files PREFIX /org/chicane/game
  BASE ${RACER_BINARY_DIR} FILES racer.bin font.txt)
add_dependencies(chicane-game racer)

# Lets the compiler turn comparisons of floats into vector code. It changes no result.
set_source_files_properties(outlook.c scenery-load.c PROPERTIES COMPILE_OPTIONS -fno-trapping-math)
