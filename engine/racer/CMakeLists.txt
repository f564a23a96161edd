# Builds racer.bin, which export/game embeds: the memory from ADDRESS_ENTRY up, and then each page
# of code.

# A page of code is a name, and a pattern for the sources whose code and constants it holds. All
# other code is resident. docs/racer.md has the rules for calls between them.
set(code_pages race screens)
set(page_race "^race/(collide|driver|play|player|race)\\.c$")
set(page_screens "^screens/")

set(here ${CMAKE_CURRENT_SOURCE_DIR})
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${here} *.s *.c)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.h *.inc)
# The entry point is linked first.
list(REMOVE_ITEM sources start.s)
list(PREPEND sources start.s)

# Warning 158 takes a computed constant from 128 to 255 for too large for a uint8_t. Warning 110
# only says that a loop's first test is known to pass. --nogenconstprop would silence that too, but
# with it SDCC 4.5 loses the sign in shifts to the right.
set(c_options -mz80n --std-c11 --opt-code-speed --fverbose-asm --Werror
              --disable-warning 110 --disable-warning 158)

# Adds a target that builds racer.bin in `folder`. Further arguments are options for the
# preprocessor, such as -DNAME, for C and assembly alike.
function(add_racer target folder)
  file(MAKE_DIRECTORY ${folder})
  add_custom_command(
    OUTPUT ${folder}/records.inc
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${here} -DSDCC=${SDCC} -DHOST_CC=${CMAKE_C_COMPILER}
            "-DOPTIONS=${ARGN}" -P ${here}/cmake/Records.cmake
    WORKING_DIRECTORY ${folder}
    DEPENDS ${headers} cmake/Records.cmake
    VERBATIM)

  set(objects "")
  set(modules "")
  foreach(source ${sources})
    string(REGEX REPLACE "\\.[cs]$" "" name ${source})
    get_filename_component(parent ${folder}/${name} DIRECTORY)
    file(MAKE_DIRECTORY ${parent})
    if(source MATCHES "\\.s$")
      add_custom_command(
        OUTPUT ${folder}/${name}.rel
        COMMAND ${CMAKE_C_COMPILER} -E -P -x assembler-with-cpp -I. ${ARGN} ${here}/${source}
                -o ${name}.asm
        COMMAND ${SDASZ80} -plosw ${name}.rel ${name}.asm
        WORKING_DIRECTORY ${folder}
        DEPENDS ${source} ${headers} ${folder}/records.inc
        VERBATIM)
    else()
      add_custom_command(
        OUTPUT ${folder}/${name}.rel
        COMMAND ${SDCC} ${c_options} ${ARGN} -S ${here}/${source} -o ${name}.raw.asm
        COMMAND ${CMAKE_COMMAND} -DFROM=${name}.raw.asm -DTO=${name}.asm
                -P ${here}/cmake/MendComparisons.cmake
        COMMAND ${SDASZ80} -plosgffw ${name}.rel ${name}.asm
        WORKING_DIRECTORY ${folder}
        DEPENDS ${source} ${headers} cmake/MendComparisons.cmake
        VERBATIM)
    endif()
    set(home resident)
    foreach(page ${code_pages})
      if(source MATCHES "${page_${page}}")
        set(home ${page})
      endif()
    endforeach()
    list(APPEND objects ${folder}/${name}.rel)
    list(APPEND modules ${name}=${home})
  endforeach()

  add_custom_command(
    OUTPUT ${folder}/racer.bin
    COMMAND ${CMAKE_COMMAND} "-DMODULES=${modules}" "-DPAGES=${code_pages}" -DSDCC=${SDCC}
            -DSDASZ80=${SDASZ80} -DMAKEBIN=${MAKEBIN} -P ${here}/cmake/Link.cmake
    WORKING_DIRECTORY ${folder}
    DEPENDS ${objects} cmake/Link.cmake
    VERBATIM)
  add_custom_target(${target} DEPENDS ${folder}/racer.bin)
endfunction()

add_racer(racer ${CMAKE_CURRENT_BINARY_DIR})
add_racer(racer-with-switches ${CMAKE_CURRENT_BINARY_DIR}/with-switches -DBENCHMARK) # for bench-road
set(RACER_BINARY_DIR ${CMAKE_CURRENT_BINARY_DIR} PARENT_SCOPE)
