# chicane_add_test(NAME SOURCES files... LIBRARIES targets... [LAUNCHER command...])
#
# A GLib test program. g_test_build_filename(G_TEST_DIST, ...) starts at the top of the source
# tree, and G_TEST_BUILT at the top of the build tree.
function(chicane_add_test name)
  cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES;LAUNCHER" ${ARGN})
  add_executable(test-${name} ${ARG_SOURCES})
  target_link_libraries(test-${name} PRIVATE ${ARG_LIBRARIES} scratch m)
  set_target_properties(test-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  add_test(NAME ${name} COMMAND ${ARG_LAUNCHER} $<TARGET_FILE:test-${name}>)
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT
    "G_TEST_SRCDIR=${PROJECT_SOURCE_DIR};G_TEST_BUILDDIR=${PROJECT_BINARY_DIR}")
endfunction()

# chicane_add_benchmark(NAME SOURCES files... LIBRARIES targets...) builds bench/NAME.
function(chicane_add_benchmark name)
  cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(bench-${name} ${ARG_SOURCES})
  target_link_libraries(bench-${name} PRIVATE ${ARG_LIBRARIES} PkgConfig::GLIB m)
  target_compile_definitions(bench-${name} PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  set_target_properties(bench-${name} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
endfunction()

# There are many programs to link, and the web player needs lld anyway.
add_link_options(-fuse-ld=lld)

add_library(scratch STATIC scratch.c)
target_link_libraries(scratch PUBLIC PkgConfig::GLIB)

add_subdirectory(art)
add_subdirectory(base)
add_subdirectory(editor)
add_subdirectory(fuzz)
add_subdirectory(game)
add_subdirectory(generator)
add_subdirectory(next)
add_subdirectory(racer)
add_subdirectory(route)
add_subdirectory(solid)
add_subdirectory(track)
add_subdirectory(web)
