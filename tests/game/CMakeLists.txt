add_library(game-harness STATIC harness.c)
target_link_libraries(game-harness PUBLIC chicane-game random-track)

chicane_add_test(road SOURCES test-road.c oracle.c LIBRARIES game-harness)
chicane_add_test(frames SOURCES test-frames.c LIBRARIES game-harness)
chicane_add_test(scenery SOURCES test-scenery.c oracle.c LIBRARIES game-harness)
chicane_add_test(cost SOURCES test-cost.c LIBRARIES game-harness)
chicane_add_test(cli SOURCES test-cli.c LIBRARIES game-harness PkgConfig::JANSSON)
chicane_add_benchmark(road SOURCES bench-road.c LIBRARIES game-harness)
