option(CHICANE_FUZZ "Build the libFuzzer program; needs clang and CHICANE_SANITIZE" OFF)

add_library(fuzz-harnesses STATIC
  harness.c fuzz-game.c fuzz-nex.c fuzz-pt3.c fuzz-route.c fuzz-solid.c fuzz-theme.c fuzz-track.c)
target_link_libraries(fuzz-harnesses PUBLIC audition chicane-game)
target_compile_definitions(fuzz-harnesses PUBLIC FUZZ_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

add_library(fuzz-entry OBJECT json-mutator.c libfuzzer.c)
target_link_libraries(fuzz-entry PRIVATE fuzz-harnesses)

chicane_add_test(fuzz-replay SOURCES test-replay.c LIBRARIES fuzz-harnesses)

if(CHICANE_FUZZ)
  if(NOT CHICANE_SANITIZE OR NOT CMAKE_C_COMPILER_ID MATCHES Clang)
    message(FATAL_ERROR "CHICANE_FUZZ needs -DCMAKE_C_COMPILER=clang and -DCHICANE_SANITIZE=ON")
  endif()
  # Tracing comparisons in the loops over pixels would slow a run several times over.
  foreach(part art base game music next solid track)
    target_compile_options(chicane-${part} PRIVATE -fsanitize=fuzzer-no-link)
    if(part MATCHES "art|game|next")
      target_compile_options(chicane-${part} PRIVATE -fno-sanitize-coverage=trace-cmp)
    endif()
  endforeach()

  add_executable(chicane-fuzz)
  target_link_libraries(chicane-fuzz PRIVATE fuzz-entry fuzz-harnesses)
  target_link_options(chicane-fuzz PRIVATE -fsanitize=fuzzer)
endif()
