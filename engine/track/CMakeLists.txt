add_library(chicane-track STATIC field.c input.c lap.c track.c
  track-read.c track-validate.c track-write.c)
target_link_libraries(chicane-track PUBLIC PkgConfig::GLIB PkgConfig::JANSSON m)
