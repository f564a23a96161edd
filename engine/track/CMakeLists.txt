add_library(chicane-track STATIC close-loop.c excerpt.c field.c input.c lap.c look.c section-aim.c
  section-ops.c shapes.c track.c track-read.c track-validate.c track-write.c)
target_link_libraries(chicane-track PUBLIC PkgConfig::GLIB PkgConfig::JANSSON m)
