add_library(art-unpack STATIC unpack.c)
target_link_libraries(art-unpack PUBLIC chicane-art)

add_library(own-theme STATIC own-theme.c)
target_link_libraries(own-theme PUBLIC chicane-art solid-support)

foreach(subject cars cases common extends glow look panorama stock theme traffic)
  chicane_add_test(art-${subject} SOURCES test-${subject}.c LIBRARIES art-unpack own-theme)
endforeach()

chicane_add_benchmark(bake SOURCES bench-bake.c LIBRARIES art-unpack)
