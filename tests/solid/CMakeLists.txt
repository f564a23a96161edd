foreach(subject midpoint model obj render simplify texture)
  chicane_add_test(solid-${subject} SOURCES test-${subject}.c LIBRARIES solid-support)
endforeach()
add_dependencies(test-solid-obj chicane-cli)

add_library(solid-support STATIC support.c)
target_link_libraries(solid-support PUBLIC chicane-solid scratch)
