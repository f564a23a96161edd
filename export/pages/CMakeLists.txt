file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(chicane-pages STATIC ${sources})
target_link_libraries(chicane-pages PUBLIC chicane-game PRIVATE m)
