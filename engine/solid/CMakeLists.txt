add_library(chicane-solid STATIC
  bitmap.c compile.c fill.c key-colour.c lines.c material-maps.c materials.c mesh.c midpoint.c
  model.c model-read.c model-write.c obj.c orient.c pose.c render.c shapes.c texture.c texturing.c
  hull-car.c hull-decals.c hull-sections.c simplify.c survey.c)
target_link_libraries(chicane-solid PUBLIC chicane-base PkgConfig::PIXBUF)
