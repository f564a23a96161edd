add_library(art-unpack STATIC unpack.c)
target_link_libraries(art-unpack PUBLIC chicane-art)

foreach(subject panorama stock theme)
  chicane_add_test(art-${subject} SOURCES test-${subject}.c LIBRARIES art-unpack solid-support)
endforeach()

chicane_add_benchmark(bake SOURCES bench-bake.c LIBRARIES art-unpack)
