add_library(made-route STATIC made-route.c sketch.c)
target_link_libraries(made-route PUBLIC chicane-track)

chicane_add_test(route-read SOURCES test-route-read.c LIBRARIES made-route)
chicane_add_test(route-fit SOURCES test-route-fit.c LIBRARIES made-route)
chicane_add_test(freehand SOURCES test-freehand.c LIBRARIES chicane-track)
foreach(topic cases columns bad-points join lap)
  chicane_add_test(route-${topic} SOURCES test-route-${topic}.c LIBRARIES made-route)
endforeach()
chicane_add_test(route-import SOURCES test-route-import.c LIBRARIES made-route game-harness)
add_dependencies(test-route-import chicane-cli)

chicane_add_benchmark(import SOURCES bench-import.c LIBRARIES made-route)
