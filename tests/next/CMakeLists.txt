add_library(next-rig STATIC rig.c)
target_link_libraries(next-rig PUBLIC chicane-next)

foreach(part board copper cpu dma input interrupts machine nex probes run sound sprites video)
  chicane_add_test(next-${part} SOURCES test-${part}.c LIBRARIES next-rig PkgConfig::PIXBUF)
endforeach()
add_dependencies(test-next-run chicane-cli)
chicane_add_test(next-card SOURCES test-card.c LIBRARIES next-rig)

# libz80ex is the CPU's oracle and the benchmark's floor, which the static library sets the highest.
find_library(Z80EX_LIBRARY NAMES libz80ex.a z80ex)
if(Z80EX_LIBRARY)
  chicane_add_test(next-oracle SOURCES test-oracle.c LIBRARIES chicane-next ${Z80EX_LIBRARY})
  chicane_add_benchmark(machine SOURCES bench-machine.c LIBRARIES chicane-game ${Z80EX_LIBRARY})
else()
  message(STATUS "Without libz80ex-dev, the CPU's oracle test and the machine's benchmark are left out")
endif()

set(CHICANE_BASELINE "" CACHE FILEPATH "Commit eea5a7b's libchicane-next.a, for bench/machine to race")
if(Z80EX_LIBRARY AND CHICANE_BASELINE)
  add_custom_command(OUTPUT baseline.a DEPENDS ${CHICANE_BASELINE} VERBATIM
    COMMAND ${CMAKE_NM} --extern-only --defined-only ${CHICANE_BASELINE}
      | sed -n "s/^[0-9a-f]* . \\(.*\\)/\\1 baseline_\\1/p" > baseline.names
    COMMAND ${CMAKE_OBJCOPY} --redefine-syms=baseline.names ${CHICANE_BASELINE} baseline.a)
  target_sources(bench-machine PRIVATE baseline.a)
  target_link_libraries(bench-machine PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/baseline.a ${Z80EX_LIBRARY})
  target_compile_definitions(bench-machine PRIVATE HAS_BASELINE)
endif()
