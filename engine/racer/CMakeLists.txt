# Builds racer.bin, the Z80's memory from $6000 up, which export/game embeds.
file(GLOB_RECURSE assembly CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.s)
file(GLOB_RECURSE c_code CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.h *.inc)
list(TRANSFORM assembly REPLACE "\\.s$" "")
list(TRANSFORM c_code REPLACE "\\.c$" "")
# The entry point is linked first.
list(REMOVE_ITEM assembly start)
list(PREPEND assembly start)
foreach(folder draw race screens sound)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${folder})
endforeach()

set(objects "")
foreach(name ${assembly})
  add_custom_command(
    OUTPUT ${name}.rel
    COMMAND ${CMAKE_C_COMPILER} -E -P -x assembler-with-cpp
            ${CMAKE_CURRENT_SOURCE_DIR}/${name}.s -o ${name}.asm
    COMMAND ${SDASZ80} -plosw ${name}.rel ${name}.asm
    DEPENDS ${name}.s ${headers}
    VERBATIM)
  list(APPEND objects ${name}.rel)
endforeach()

# Warning 158 takes a computed constant from 128 to 255 for too large for a uint8_t. Warning 110
# only says that a loop's first test is known to pass. --nogenconstprop would silence that too, but
# with it SDCC 4.5 loses the sign in shifts to the right.
set(c_options -mz80n --std-c11 --opt-code-speed --fverbose-asm --Werror
              --disable-warning 110 --disable-warning 158)
foreach(name ${c_code})
  set(area "")
  if(name MATCHES "^screens/")
    set(area --codeseg SCREENS --constseg SCREENS)
  endif()
  add_custom_command(
    OUTPUT ${name}.rel
    COMMAND ${SDCC} ${c_options} ${area} -S ${CMAKE_CURRENT_SOURCE_DIR}/${name}.c -o ${name}.raw.asm
    COMMAND ${CMAKE_COMMAND} -DFROM=${name}.raw.asm -DTO=${name}.asm
            -P ${CMAKE_CURRENT_SOURCE_DIR}/MendComparisons.cmake
    COMMAND ${SDASZ80} -plosgffw ${name}.rel ${name}.asm
    DEPENDS ${name}.c ${headers} MendComparisons.cmake
    VERBATIM)
  list(APPEND objects ${name}.rel)
endforeach()

# Each area runs up to the next thing in memory.h.
set(screens 0x6000 0x8000)
set(code 0x8000 0xD000)
set(data 0xD000 0xD780)
set(hot 0xE000 0xF2A0)
list(GET screens 0 screens_start)
list(GET code 0 code_start)
list(GET data 0 data_start)
list(GET hot 0 hot_start)
add_custom_command(
  OUTPUT racer.bin
  COMMAND ${SDCC} -mz80n --no-std-crt0 --code-loc ${code_start} --data-loc ${data_start}
          -Wl-b_HOT=${hot_start} -Wl-b_SCREENS=${screens_start} ${objects} -o racer.ihx
  COMMAND ${CMAKE_COMMAND} -DMAP=racer.map "-DCODE=${code}" "-DDATA=${data}" "-DHOT=${hot}"
          "-DSCREENS=${screens}" -P ${CMAKE_CURRENT_SOURCE_DIR}/CheckAreas.cmake
  COMMAND ${MAKEBIN} -s 65536 -o 24576 racer.ihx racer.bin
  DEPENDS ${objects} CheckAreas.cmake
  VERBATIM)
add_custom_target(racer DEPENDS racer.bin)
set(RACER_BINARY_DIR ${CMAKE_CURRENT_BINARY_DIR} PARENT_SCOPE)
