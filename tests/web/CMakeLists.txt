add_library(browser STATIC browser.c page.c)
target_link_libraries(browser PUBLIC PkgConfig::GIO PkgConfig::JANSSON PkgConfig::PIXBUF scratch)
target_compile_definitions(browser PRIVATE
  CLI="$<TARGET_FILE:chicane-cli>" SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(browser chicane-cli)

chicane_add_test(web SOURCES test-web.c LIBRARIES browser)
chicane_add_benchmark(web SOURCES bench-web.c LIBRARIES browser)
