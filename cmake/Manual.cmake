# The manual as web pages, which F1 opens. They lie as far from bin/ here as when installed.
set(manual_folder share/doc/chicane)
set(manual ${PROJECT_BINARY_DIR}/${manual_folder})
file(GLOB manual_pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} *.md docs/*.md)
file(GLOB manual_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} LICENSE docs/images/*)
set(manual_sources ${manual_pages} ${manual_files} cmake/manual-page.html.in cmake/WriteManual.cmake)
list(TRANSFORM manual_sources PREPEND ${PROJECT_SOURCE_DIR}/)

add_custom_command(OUTPUT ${manual}/README.html
  COMMAND ${CMAKE_COMMAND} -DCMARK=${CMARK_GFM} -DOUT=${manual} "-DPAGES=${manual_pages}"
    "-DFILES=${manual_files}" -P cmake/WriteManual.cmake
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} DEPENDS ${manual_sources} VERBATIM)
add_custom_target(manual DEPENDS ${manual}/README.html)
