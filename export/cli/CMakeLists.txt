add_executable(chicane-cli cli.c game.c generate.c import.c main.c model.c run.c)
target_link_libraries(chicane-cli PRIVATE chicane-generator chicane-pages chicane-play chicane-web
  PkgConfig::GIO PkgConfig::PIXBUF)
