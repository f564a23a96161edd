add_executable(chicane-cli cli.c main.c run.c)
target_link_libraries(chicane-cli PRIVATE chicane-next PkgConfig::GIO PkgConfig::PIXBUF)
