chicane_add_test(dress SOURCES test-dress.c LIBRARIES game-harness random-track)
