# A small program in pages, built as the racer is.
set(racer ${PROJECT_SOURCE_DIR}/engine/racer)
set(folder ${CMAKE_CURRENT_BINARY_DIR}/paged)
add_racer(paged-program ${folder}
  SOURCES ${racer}/start.s ${racer}/paging.s ${racer}/system.s
          program/jukebox.s program/main.c program/first.c program/primes.c program/second.c
  PAGES music "jukebox" first "first|primes" second "second")

chicane_add_test(paging SOURCES test-paging.c LIBRARIES game-harness)
target_compile_definitions(test-paging PRIVATE PAGED_PROGRAM="${folder}/racer.bin")
add_dependencies(test-paging paged-program)

add_test(NAME paging-refuses-data WORKING_DIRECTORY ${folder}
  COMMAND ${CMAKE_COMMAND} "-DMODULES=start=resident;program/first=first;program/primes=second"
          "-DPAGES=first;second" -P ${racer}/cmake/Link.cmake)
set_tests_properties(paging-refuses-data PROPERTIES
  PASS_REGULAR_EXPRESSION "program/first takes the address of _primes")
