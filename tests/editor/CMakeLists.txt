chicane_add_test(document SOURCES test-document.c scratch.c LIBRARIES chicane-editor)
chicane_add_test(preview-input SOURCES test-preview-input.c virtual-pad.c LIBRARIES chicane-editor)
chicane_add_test(speaker SOURCES test-speaker.c scratch.c LIBRARIES chicane-editor)

# The window gets a display of its own and nothing of the user's desktop. Leak detection is off
# because GTK and Fontconfig keep their caches to the end.
set(home ${CMAKE_CURRENT_BINARY_DIR}/home)
chicane_add_test(window SOURCES test-window.c robot.c scratch.c virtual-pad.c
  LIBRARIES chicane-editor
  LAUNCHER xvfb-run --auto-servernum "--server-args=-screen 0 1280x720x24"
    env GDK_BACKEND=x11 GDK_SCALE=1 GSK_RENDERER=cairo GTK_A11Y=none GTK_IM_MODULE=simple
    GSETTINGS_BACKEND=memory GIO_USE_VFS=local DBUS_SESSION_BUS_ADDRESS=disabled:
    ADW_DISABLE_PORTAL=1 XDG_CONFIG_HOME=${home} XDG_DATA_HOME=${home} LC_ALL=C.UTF-8
    SDL_AUDIODRIVER=dummy ASAN_OPTIONS=detect_leaks=0)
