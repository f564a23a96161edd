file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(chicane-generator STATIC ${sources})
target_link_libraries(chicane-generator PUBLIC chicane-play PRIVATE m)
