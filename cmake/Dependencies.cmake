# Looks for everything before failing, so that one message names every missing package.
set(missing_packages "")

macro(chicane_need variable debian_package)
  if(NOT ${variable})
    list(APPEND missing_packages ${debian_package})
  endif()
endmacro()

macro(chicane_need_module target module debian_package)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(${target} QUIET IMPORTED_TARGET ${module})
  endif()
  chicane_need(${target}_FOUND ${debian_package})
endmacro()

find_package(PkgConfig QUIET)
chicane_need(PKG_CONFIG_FOUND pkg-config)
chicane_need_module(GLIB glib-2.0>=2.74 libglib2.0-dev)
chicane_need_module(GIO gio-2.0 libglib2.0-dev)
chicane_need_module(JANSSON jansson libjansson-dev)
chicane_need_module(CAIRO cairo libcairo2-dev)
chicane_need_module(PIXBUF gdk-pixbuf-2.0 libgdk-pixbuf-2.0-dev)
chicane_need_module(GTK gtk4>=4.8 libgtk-4-dev)
chicane_need_module(ADWAITA libadwaita-1>=1.2 libadwaita-1-dev)

# The static library runs the emulated CPU a quarter faster than the shared one.
find_library(Z80EX_LIBRARY NAMES libz80ex.a z80ex)
chicane_need(Z80EX_LIBRARY libz80ex-dev)
find_program(GLIB_COMPILE_RESOURCES glib-compile-resources)
chicane_need(GLIB_COMPILE_RESOURCES libglib2.0-dev-bin)
find_program(SDCC sdcc)
chicane_need(SDCC sdcc)
find_program(SDASZ80 sdasz80)
chicane_need(SDASZ80 sdcc)
find_program(MAKEBIN makebin)
chicane_need(MAKEBIN sdcc)

if(missing_packages)
  list(REMOVE_DUPLICATES missing_packages)
  list(JOIN missing_packages " " missing_packages)
  message(FATAL_ERROR "Missing packages, by their Debian names: ${missing_packages}\n"
                      "Install them, or let ./dev setup do it.")
endif()
