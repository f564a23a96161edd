#include "export/game/room.h"

#include "export/game/course.h"

#define PAGE_KB (NEXT_PAGE_SIZE / 1024)

static gboolean shares_earlier_art(const Game *game, const Course *course)
{
    const Course *first = game->courses;
    while (first->theme != course->theme)
        first++;
    return first != course;
}

GameRoom game_room(const Game *game)
{
    GameRoom room = {
        .total = image_n_pages(&game->image) * PAGE_KB,
        .limit = (game_needs_2mb(game) ? NEXT_PAGES_2MB : NEXT_PAGES_1MB) * PAGE_KB,
        .needs_2mb = game_needs_2mb(game),
    };
    for (guint i = 0; i < game->n_courses; i++)
        room.tracks += course_pages(&game->courses[i]) * PAGE_KB;
    room.racer = room.total - room.tracks;
    for (guint i = 0; i < game->n_courses; i++) {
        const Course *course = &game->courses[i];
        if (!shares_earlier_art(game, course))
            room.art[i] = (image_pages_for(DIRECTORY_SIZE) + course->n_cell_pages) * PAGE_KB;
        room.racer -= room.art[i];
    }
    return room;
}
