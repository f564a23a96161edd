/* SDL as a guest in a GTK program. */
#pragma once

#include <SDL.h>
#include <glib.h>

/* Balance a success with SDL_QuitSubSystem(). */
static inline gboolean sdl_start(guint32 subsystem)
{
    /* SDL would turn Ctrl+C and SIGTERM into events that nobody reads. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_InitSubSystem(subsystem) == 0)
        return TRUE;
    g_debug("SDL: %s", SDL_GetError());
    return FALSE;
}
