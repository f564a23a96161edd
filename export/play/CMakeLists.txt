file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(chicane-play STATIC ${sources})
target_link_libraries(chicane-play PUBLIC chicane-game PRIVATE PkgConfig::JANSSON m)
