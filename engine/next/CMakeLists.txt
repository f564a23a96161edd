# Plain C17 that needs no library, so that it also builds for the browser.
add_library(chicane-next-core STATIC
  beam.c bus.c buttons.c copper.c cpu.c dma.c esxdos.c input.c interrupts.c junk.c layer2.c
  loader.c machine.c memory.c mixer.c nex.c nextreg.c nmi.c palette.c ports.c reset.c sound.c
  sprites.c text.c tilemap.c ula.c video.c warnings.c z80n/careful.c z80n/fast.c)
target_compile_options(chicane-next-core PRIVATE -Wpedantic)

# Its look-ups are gathers, which GCC's vectoriser makes slower.
set_source_files_properties(palette.c PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)
# -O3 takes twice as long over it, and gains nothing.
set_source_files_properties(z80n/fast.c PROPERTIES COMPILE_OPTIONS -O2)
# It seldom runs, and unrolled it would take as long to compile as the fast form.
set_source_files_properties(z80n/careful.c PROPERTIES COMPILE_OPTIONS -O1)
# Instrumented, the fast form makes every test of the game several times slower, so that is left to
# the fuzzer. With every access inlined as well, it would take too long to compile.
if(CHICANE_FUZZ)
  set_source_files_properties(z80n/fast.c PROPERTIES COMPILE_OPTIONS "-O1;-DZ80N_SANITIZED")
elseif(CHICANE_SANITIZE)
  set_source_files_properties(z80n/fast.c PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize=all")
endif()
