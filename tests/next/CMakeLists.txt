add_library(next-rig STATIC rig.c)
target_link_libraries(next-rig PUBLIC chicane-next)

foreach(part board copper cpu dma input interrupts machine nex probes run sound sprites video)
  chicane_add_test(next-${part} SOURCES test-${part}.c LIBRARIES next-rig PkgConfig::PIXBUF)
endforeach()
add_dependencies(test-next-run chicane-cli)

# libz80ex is the CPU's oracle and the benchmark's floor, which the static library sets the highest.
find_library(Z80EX_LIBRARY NAMES libz80ex.a z80ex)
if(Z80EX_LIBRARY)
  chicane_add_test(next-oracle SOURCES test-oracle.c LIBRARIES chicane-next ${Z80EX_LIBRARY})
  chicane_add_benchmark(machine SOURCES bench-machine.c LIBRARIES chicane-game ${Z80EX_LIBRARY})
else()
  message(STATUS "Without libz80ex-dev, the CPU's oracle test and the machine's benchmark are left out")
endif()
