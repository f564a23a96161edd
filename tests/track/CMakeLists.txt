add_library(random-track STATIC random-track.c)
target_link_libraries(random-track PUBLIC chicane-track)

chicane_add_test(track-file SOURCES test-track-file.c LIBRARIES random-track)
chicane_add_test(lap SOURCES test-lap.c LIBRARIES random-track)
chicane_add_test(section-ops SOURCES test-section-ops.c LIBRARIES random-track)
chicane_add_test(close-loop SOURCES test-close-loop.c LIBRARIES random-track)
chicane_add_test(planting SOURCES test-planting.c LIBRARIES chicane-track)
chicane_add_test(stock-tracks SOURCES test-stock-tracks.c LIBRARIES game-harness)
