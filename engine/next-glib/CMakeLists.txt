add_library(chicane-next STATIC allocation.c card-folder.c names.c nex-file.c)
target_link_libraries(chicane-next PUBLIC chicane-next-core PkgConfig::GLIB)
