# Writes each of PAGES into OUT as HTML, by CMARK, and copies FILES there.
cmake_minimum_required(VERSION 3.20)

function(render page result)
  execute_process(COMMAND ${CMARK} --extension table ${page} OUTPUT_VARIABLE html
    COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX REPLACE "(href=\"[^\":]+)\\.md([\"#])" "\\1.html\\2" html "${html}")
  # Links name a heading as forges do: in lower case, with hyphens and no punctuation.
  while(html MATCHES "<(h[1-6])>([^\n]*)")
    set(heading "${CMAKE_MATCH_0}")
    set(tag ${CMAKE_MATCH_1})
    set(rest "${CMAKE_MATCH_2}")
    string(TOLOWER "${rest}" id)
    string(REGEX REPLACE "<[^>]*>|&[a-z]+;|[^a-z0-9 _-]" "" id "${id}")
    string(REPLACE " " "-" id "${id}")
    string(REPLACE "${heading}" "<${tag} id=\"${id}\">${rest}" html "${html}")
  endwhile()
  set(${result} "${html}" PARENT_SCOPE)
endfunction()

file(REMOVE_RECURSE ${OUT})
foreach(name ${FILES})
  configure_file(${name} ${OUT}/${name} COPYONLY)
endforeach()

# Every page has the README's table of contents beside it.
render(README.md front)
string(REGEX MATCH "id=\"manual\".*</table>" contents "${front}")
string(REGEX MATCH "<tbody>.*</tbody>" contents "${contents}")
string(REPLACE "</a>, " "</a>" contents "${contents}")

foreach(page ${PAGES})
  render(${page} body)
  string(REGEX MATCH "<h1[^>]*>([^<]*)" title "${body}")
  set(title "${CMAKE_MATCH_1}")
  string(REGEX REPLACE "\\.md$" ".html" name ${page})
  cmake_path(GET page PARENT_PATH top)
  string(REGEX REPLACE ".+" "../" top "${top}")
  string(REPLACE "href=\"${name}\"" "aria-current=\"page\"" links "${contents}")
  string(REPLACE "href=\"" "href=\"${top}" links "${links}")
  configure_file(cmake/manual-page.html.in ${OUT}/${name} @ONLY)
endforeach()
