file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(editor-test-support OBJECT ${support})
target_link_libraries(editor-test-support PUBLIC chicane-editor)

# Each test-NAME.c here and in window/ is a program of its own.
function(add_editor_tests folder prefix)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/test-*.c)
  foreach(source ${sources})
    string(REGEX REPLACE ".*/test-(.*)\\.c$" "\\1" name ${source})
    chicane_add_test(${prefix}${name} SOURCES ${source}
      LIBRARIES chicane-editor editor-test-support ${ARGN})
  endforeach()
endfunction()

add_editor_tests(. "")
add_editor_tests(window ui- LAUNCHER ${CMAKE_CURRENT_SOURCE_DIR}/on-own-display)

target_link_libraries(test-game-document PRIVATE noisy-track)

# These run the real program.
add_dependencies(test-files chicane)
add_dependencies(test-ui-recovery chicane)
add_dependencies(test-ui-users-files chicane-cli)
add_dependencies(test-ui-game chicane chicane-cli)
add_dependencies(test-ui-help manual)

chicane_add_benchmark(editor SOURCES bench-editor.c LIBRARIES chicane-editor editor-test-support scratch)
