# The emulator for the browser. It takes none of the host's flags, so no sanitizer either.
set(wasm_flags --target=wasm32 -std=c17 -O2 -nostdlib -ffreestanding -fvisibility=hidden
  -mbulk-memory -msimd128 -ffp-contract=off)
set(wasm_warnings -Wall -Wextra $<$<BOOL:${CHICANE_WERROR}>:-Werror>)

get_target_property(core_folder chicane-next-core SOURCE_DIR)
get_target_property(wasm_sources chicane-next-core SOURCES)
list(TRANSFORM wasm_sources PREPEND ${core_folder}/)
foreach(source ${wasm_sources} ${CMAKE_CURRENT_SOURCE_DIR}/player.c)
  file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${source})
  string(MAKE_C_IDENTIFIER ${name} stem)
  set(object ${CMAKE_CURRENT_BINARY_DIR}/${stem}.o)
  get_source_file_property(own_flags ${source} TARGET_DIRECTORY chicane-next-core COMPILE_OPTIONS)
  if(NOT own_flags)
    set(own_flags "")
  endif()
  add_custom_command(
    OUTPUT ${object}
    COMMAND ${CMAKE_C_COMPILER_LAUNCHER} ${WASM_CLANG} ${wasm_flags} ${wasm_warnings} ${own_flags}
      -I${PROJECT_SOURCE_DIR} -MD -MF ${object}.d -c ${source} -o ${object}
    DEPENDS ${source}
    DEPFILE ${object}.d
    COMMENT "Compiling ${name} to WebAssembly"
    COMMAND_EXPAND_LISTS VERBATIM)
  list(APPEND wasm_objects ${object})
endforeach()
add_custom_command(
  OUTPUT player.wasm
  COMMAND ${WASM_LD} --no-entry --export-dynamic --import-undefined --strip-all --stack-first
    -z stack-size=262144 ${wasm_objects} -o player.wasm
  DEPENDS ${wasm_objects}
  VERBATIM)

add_library(chicane-web STATIC web-page.c)
target_link_libraries(chicane-web PUBLIC chicane-game)
chicane_add_resources(chicane-web NAME web_player PREFIX /org/chicane/web
  BASE ${CMAKE_CURRENT_BINARY_DIR} FILES player.wasm)
set(page ${CMAKE_CURRENT_SOURCE_DIR}/page)
file(GLOB page_files CONFIGURE_DEPENDS RELATIVE ${page} ${page}/*.html ${page}/*.css ${page}/*.js)
chicane_add_resources(chicane-web NAME web_files PREFIX /org/chicane/web
  BASE ${page} FILES ${page_files})
