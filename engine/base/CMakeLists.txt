file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(chicane-base STATIC ${sources})
target_link_libraries(chicane-base PUBLIC PkgConfig::GLIB PkgConfig::GIO PkgConfig::JANSSON m)
