file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(chicane-track STATIC ${sources})
target_link_libraries(chicane-track PUBLIC chicane-base PRIVATE PkgConfig::XML)
