chicane_add_test(dress SOURCES test-dress.c
  LIBRARIES chicane-generator game-harness own-theme random-track)
chicane_add_test(generate SOURCES test-generate.c LIBRARIES chicane-generator game-harness)
add_dependencies(test-generate chicane-cli)
chicane_add_test(draft-setting SOURCES test-draft-setting.c
  LIBRARIES chicane-generator game-harness own-theme)

chicane_add_benchmark(generate SOURCES bench-generate.c LIBRARIES chicane-generator)
