#include "editor/preview/shot.h"

Shot *shot_new(Playback *playback)
{
    Session *session = playback_session(playback);
    Shot *shot = g_new(Shot, 1);
    memcpy(shot->screen, next_machine_screen(session_machine(session)), sizeof shot->screen);
    shot->game = game_ref(session_game(session));
    shot->drawn = *playback_drawn_frame(playback);
    shot->xray = g_memdup2(playback_xray(playback), sizeof(Xray));
    shot->place = playback_place_on_lap(playback);
    shot->is_under_way = playback_is_under_way(playback);
    shot->can_rewind = playback_can_rewind(playback);
    shot->n_orders = 0;
    shot->is_last = shot->is_streamed = shot->is_heard = FALSE;
    return shot;
}

void shot_free(Shot *shot)
{
    game_unref(shot->game);
    g_free(shot->xray);
    g_free(shot);
}
