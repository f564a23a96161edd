file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(chicane-music STATIC ${sources})
target_link_libraries(chicane-music PUBLIC chicane-base PkgConfig::GIO PRIVATE m)

set(stock ${CMAKE_CURRENT_SOURCE_DIR}/stock)
file(GLOB tunes CONFIGURE_DEPENDS RELATIVE ${stock} ${stock}/*.pt3)
chicane_add_resources(chicane-music
  NAME stock_tunes PREFIX /chicane/music BASE ${stock} FILES ${tunes})
