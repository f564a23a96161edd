# chicane_add_resources(TARGET NAME name PREFIX /path BASE folder FILES relative...)
#
# Embeds the files in TARGET. A static library's constructors may be dropped by the linker, so its
# code reaches the files through `GResource *<name>_get_resource(void)`, declared in <name>.h.
function(chicane_add_resources target)
  cmake_parse_arguments(ARG "" "NAME;PREFIX;BASE" "FILES" ${ARGN})
  set(stem ${CMAKE_CURRENT_BINARY_DIR}/${ARG_NAME})
  list(TRANSFORM ARG_FILES PREPEND ${ARG_BASE}/ OUTPUT_VARIABLE inputs)
  list(JOIN ARG_FILES "</file>\n<file>" entries)
  file(CONFIGURE OUTPUT ${stem}.xml CONTENT
    "<gresources><gresource prefix=\"${ARG_PREFIX}\">\n<file>${entries}</file>\n</gresource></gresources>\n")
  set(compile ${GLIB_COMPILE_RESOURCES} --sourcedir=${ARG_BASE} --c-name=${ARG_NAME} ${stem}.xml)
  add_custom_command(
    OUTPUT ${stem}.c ${stem}.h
    COMMAND ${compile} --generate-source --target=${stem}.c
    COMMAND ${compile} --generate-header --target=${stem}.h
    DEPENDS ${stem}.xml ${inputs}
    VERBATIM)
  target_sources(${target} PRIVATE ${stem}.c ${stem}.h)
  target_include_directories(${target} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
