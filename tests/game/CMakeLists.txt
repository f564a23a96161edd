add_library(game-harness STATIC harness.c)
target_link_libraries(game-harness PUBLIC chicane-game random-track)

chicane_add_test(road SOURCES test-road.c oracle.c LIBRARIES game-harness)
chicane_add_benchmark(road SOURCES bench-road.c LIBRARIES game-harness)
