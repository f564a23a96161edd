include(cmake/AddRacer.cmake)

# A line for each page of code: its name, and a pattern for its sources. See docs/racer.md.
# Export expects the music's to be the first.
set(pages
  music "^sound/music\\.s$"
  race "^race/((collide|driver|footing|play|player|race)\\.c|handling\\.s)$"
  hazards "^(race/(flight|nitro|slipstream|things|traffic.*)|draw/stunts)\\.c$"
  light "^light/"
  menus "^menus/"
  walls "^walls/"
  saves "^saves/"
  screens "^screens/")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.s *.c)
list(REMOVE_ITEM sources start.s)
set(program SOURCES start.s ${sources} PAGES ${pages})

# export/game embeds the first. Only bench-road builds the second.
add_racer(racer ${CMAKE_CURRENT_BINARY_DIR} ${program})
add_racer(racer-with-switches ${CMAKE_CURRENT_BINARY_DIR}/with-switches ${program}
  OPTIONS -DBENCHMARK)
set(RACER_BINARY_DIR ${CMAKE_CURRENT_BINARY_DIR} PARENT_SCOPE)
