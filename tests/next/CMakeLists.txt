add_library(next-rig STATIC rig.c)
target_link_libraries(next-rig PUBLIC chicane-next)

foreach(part board copper cpu dma input interrupts machine nex probes run sound sprites video)
  chicane_add_test(next-${part} SOURCES test-${part}.c LIBRARIES next-rig PkgConfig::PIXBUF)
endforeach()
add_dependencies(test-next-run chicane-cli)

chicane_add_benchmark(machine SOURCES bench-machine.c LIBRARIES chicane-game ${Z80EX_LIBRARY})
