# add_racer(TARGET FOLDER SOURCES files... PAGES name pattern... [OPTIONS -DNAME...])
#
# Builds FOLDER/racer.bin: the memory from ADDRESS_ENTRY up, and then each page of code. start.s
# must be the first source. A page holds the code and constants of the sources that match its
# pattern, and all the rest is resident. The options are for C and assembly alike.
function(add_racer target folder)
  cmake_parse_arguments(PARSE_ARGV 2 ARG "" "" "SOURCES;PAGES;OPTIONS")
  get_filename_component(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR} DIRECTORY)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${here}/*.h ${here}/*.inc *.h)
  # Warning 158 takes a computed constant from 128 to 255 for too large for a uint8_t. Warning 110
  # only says that a loop's first test is known to pass. --nogenconstprop would silence that too,
  # but with it SDCC 4.5 loses the sign in shifts to the right.
  set(c_options -mz80n --std-c11 --opt-code-speed --fverbose-asm --Werror
                --disable-warning 110 --disable-warning 158)

  file(MAKE_DIRECTORY ${folder})
  add_custom_command(
    OUTPUT ${folder}/records.inc
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${here} -DSDCC=${SDCC} -DHOST_CC=${CMAKE_C_COMPILER}
            "-DOPTIONS=${ARG_OPTIONS}" -P ${here}/cmake/Records.cmake
    WORKING_DIRECTORY ${folder}
    DEPENDS ${headers} ${here}/cmake/Records.cmake
    VERBATIM)

  set(pages "")
  set(patterns "")
  while(ARG_PAGES)
    list(POP_FRONT ARG_PAGES page pattern)
    list(APPEND pages ${page})
    list(APPEND patterns ${pattern})
  endwhile()

  set(objects "")
  set(modules "")
  foreach(source ${ARG_SOURCES})
    get_filename_component(source ${source} ABSOLUTE)
    string(REPLACE "${CMAKE_CURRENT_SOURCE_DIR}/" "" path ${source})
    string(REPLACE "${here}/" "" path ${path})
    string(REGEX REPLACE "\\.[cs]$" "" name ${path})
    get_filename_component(parent ${folder}/${name} DIRECTORY)
    file(MAKE_DIRECTORY ${parent})
    if(source MATCHES "\\.s$")
      add_custom_command(
        OUTPUT ${folder}/${name}.rel
        COMMAND ${CMAKE_C_COMPILER} -E -P -x assembler-with-cpp -I. ${ARG_OPTIONS} ${source}
                -o ${name}.asm
        COMMAND ${SDASZ80} -plosw ${name}.rel ${name}.asm
        WORKING_DIRECTORY ${folder}
        DEPENDS ${source} ${headers} ${folder}/records.inc
        VERBATIM)
    else()
      add_custom_command(
        OUTPUT ${folder}/${name}.rel
        COMMAND ${SDCC} ${c_options} ${ARG_OPTIONS} -S ${source} -o ${name}.raw.asm
        COMMAND ${CMAKE_COMMAND} -DFROM=${name}.raw.asm -DTO=${name}.asm
                -P ${here}/cmake/MendComparisons.cmake
        COMMAND ${SDASZ80} -plosgffw ${name}.rel ${name}.asm
        WORKING_DIRECTORY ${folder}
        DEPENDS ${source} ${headers} ${here}/cmake/MendComparisons.cmake
        VERBATIM)
    endif()
    set(home resident)
    foreach(page pattern IN ZIP_LISTS pages patterns)
      if(path MATCHES "${pattern}")
        set(home ${page})
      endif()
    endforeach()
    list(APPEND objects ${folder}/${name}.rel)
    list(APPEND modules ${name}=${home})
  endforeach()

  add_custom_command(
    OUTPUT ${folder}/racer.bin
    COMMAND ${CMAKE_COMMAND} "-DMODULES=${modules}" "-DPAGES=${pages}" -DSDCC=${SDCC}
            -DSDASZ80=${SDASZ80} -DMAKEBIN=${MAKEBIN} -P ${here}/cmake/Link.cmake
    WORKING_DIRECTORY ${folder}
    DEPENDS ${objects} ${here}/cmake/Link.cmake
    VERBATIM)
  add_custom_target(${target} DEPENDS ${folder}/racer.bin)
endfunction()
