add_library(chicane-solid STATIC
  compile.c fill.c lines.c materials.c mesh.c midpoint.c model.c model-read.c model-write.c
  obj.c pose.c render.c shapes.c)
target_link_libraries(chicane-solid PUBLIC chicane-base)
