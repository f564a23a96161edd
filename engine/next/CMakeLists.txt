add_library(chicane-next STATIC
  beam.c buttons.c copper.c cpu.c dma.c input.c interrupts.c layer2.c loader.c machine.c memory.c
  mixer.c nex.c nextreg.c palette.c ports.c reset.c sound.c sprites.c tilemap.c ula.c video.c
  warnings.c z80n.c)
target_link_libraries(chicane-next PUBLIC PkgConfig::GLIB PRIVATE ${Z80EX_LIBRARY})

# Its look-ups are gathers, which GCC's vectoriser makes slower.
set_source_files_properties(palette.c PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)
