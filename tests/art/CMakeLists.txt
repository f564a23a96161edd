add_library(art-unpack STATIC unpack.c)
target_link_libraries(art-unpack PUBLIC chicane-art)

chicane_add_benchmark(bake SOURCES bench-bake.c LIBRARIES art-unpack)
