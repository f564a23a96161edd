#include "export/play/session.h"

#include <math.h>

#include "engine/racer/carry-on.h"
#include "engine/racer/saves.h"
#include "export/game/course.h"
#include "export/play/lap-outline.h"
#include "export/play/machine-copy.h"
#include "export/play/session-moment.h"

#define FURTHEST_AHEAD 255 /* segments that the racer reads from a car */
#define CONTROL_OFFSET (ADDRESS_CONTROL - ADDRESS_DATA_PAGE)
/* The racer answers within a few frames; this only keeps a fault in it from hanging the host. */
#define PATIENCE 100

struct Session {
    Game *game;
    GBytes *outline;
    NextMachine *machine;
    guint editions[NEXT_PAGES_2MB]; /* how often each page has been patched */
};

struct SessionMoment {
    GPtrArray *machine;
    GBytes *outline;
    guint editions[NEXT_PAGES_2MB];
};

const Control *racer_control(const NextMachine *machine)
{
    return (const Control *)(next_machine_page(machine, PAGE_DATA) + CONTROL_OFFSET);
}

const Control *session_control(const Session *session)
{
    return racer_control(session->machine);
}

static void set_control(Session *session, gsize offset, const void *value, gsize size)
{
    next_machine_write(session->machine, PAGE_DATA, CONTROL_OFFSET + offset, value, size);
}

static void give_command(Session *session, guint8 command)
{
    set_control(session, G_STRUCT_OFFSET(Control, command), &command, sizeof command);
}

static void await_answer(Session *session, guint8 answer)
{
    next_machine_set_rendering(session->machine, FALSE);
    for (guint frame = 0; frame < PATIENCE && session_control(session)->command != answer; frame++)
        next_machine_run_frame(session->machine);
    next_machine_set_rendering(session->machine, TRUE);
    g_warn_if_fail(session_control(session)->command == answer);
}

gboolean session_ask_to_hold(Session *session)
{
    gboolean is_held = session_control(session)->command == COMMAND_HELD;
    if (!is_held)
        give_command(session, COMMAND_HOLD);
    return is_held;
}

static void hold(Session *session)
{
    session_ask_to_hold(session);
    await_answer(session, COMMAND_HELD);
}

static void resume(Session *session, guint8 command)
{
    give_command(session, command);
    await_answer(session, COMMAND_SHOWN);
    next_machine_run_frame(session->machine);
    give_command(session, COMMAND_RUN);
}

/* Both row caches then hold the view, so the frames that follow cost what any others do. */
static void resume_warm(Session *session, guint8 command)
{
    give_command(session, command);
    await_answer(session, COMMAND_SHOWN);
    resume(session, COMMAND_REDRAW);
}

Session *session_new(Game *game, NextTiming timing)
{
    return session_new_on_vga(game, timing, 0);
}

Session *session_new_on_vga(Game *game, NextTiming timing, guint vga)
{
    Session *session = g_new0(Session, 1);
    session->game = game_ref(game);
    session->outline = lap_outline(game_lap(game));
    /* The larger board, so that no edit can outgrow the preview. */
    session->machine =
        next_machine_new(&(NextConfig){.timing = timing, .vga = vga, .ram = NEXT_RAM_2MB});
    g_autoptr(GBytes) nex = game_to_nex(game);
    g_autoptr(GError) error = NULL;
    next_machine_load_nex(session->machine, nex, &error);
    g_assert_no_error(error);
    hold(session);
    resume_warm(session, COMMAND_SEEK);
    return session;
}

void session_free(Session *session)
{
    next_machine_free(session->machine);
    game_unref(session->game);
    g_bytes_unref(session->outline);
    g_free(session);
}

NextMachine *session_machine(Session *session)
{
    return session->machine;
}

Game *session_game(const Session *session)
{
    return session->game;
}

static void set_car(Session *session, const CarPlace *car)
{
    set_control(session, G_STRUCT_OFFSET(Control, cars), car, sizeof *car);
}

void session_patch(Session *session, Game *game)
{
    const Image *old = &session->game->image, *new = &game->image;
    for (guint page = 0; page < NEXT_PAGES_2MB; page++) {
        /* The data page holds the running game, and differs only in how a game starts. */
        if (!new->filled[page] || page == PAGE_DATA)
            continue;
        const guint8 *bytes = image_page(new, page);
        if (!old->filled[page] || old->overwritten[page] ||
            memcmp(image_page(old, page), bytes, NEXT_PAGE_SIZE) != 0) {
            next_machine_write(session->machine, page, 0, bytes, NEXT_PAGE_SIZE);
            session->editions[page]++;
        }
    }
    game_ref(game);
    game_unref(session->game);
    session->game = game;
    g_bytes_unref(session->outline);
    session->outline = lap_outline(game_lap(game));
}

/* How much of the start of each page the racer has taken up, and does not read again. */
static void find_held(const Game *game, gsize held[NEXT_PAGES_2MB])
{
    for (guint page = 0; page < NEXT_PAGES_2MB; page++)
        held[page] = game->image.filled[page] ? NEXT_PAGE_SIZE : 0;
    for (Part part = 0; part < PART_DIRECTORY; part++) {
        for (guint i = 0; i < game->places[part].count && part != PART_WALLS; i++)
            held[game->places[part].pages[i]] = 0;
    }
    held[game->courses->record.scene_page] = G_STRUCT_OFFSET(Scene, track);
    held[PAGE_SAVES] = 0;
}

/* The racer goes on with the old length, which does no harm to cars that are far from the end. */
static gboolean cars_are_unmoved_by_length(const Session *session, const Lap *lap)
{
    g_autoptr(GBytes) outline = lap_outline(lap);
    int end = (int)MIN(lap->n_segments, lap_outline_length(session->outline));
    for (guint i = 0; i < session->game->courses->record.n_cars; i++) {
        int segment = session_control(session)->cars[i].place.segment;
        if (segment + FURTHEST_AHEAD >= end ||
            fabs(lap_outline_map(session->outline, outline, segment) - segment) >= 1)
            return FALSE;
    }
    return TRUE;
}

gboolean session_can_patch(const Session *session, const Game *game)
{
    const Game *old = session->game;
    gsize held[NEXT_PAGES_2MB];
    find_held(old, held);
    for (guint page = 0; page < NEXT_PAGES_2MB; page++) {
        if (old->image.overwritten[page] ||
            memcmp(image_page(&old->image, page), image_page(&game->image, page), held[page]) != 0)
            return FALSE;
    }
    TrackRecord record = game->courses->record;
    record.n_segments = old->courses->record.n_segments;
    return memcmp(&record, &old->courses->record, sizeof record) == 0 &&
           game_lap(old)->n_objects == game_lap(game)->n_objects &&
           (record.n_segments == game_lap(game)->n_segments ||
            cars_are_unmoved_by_length(session, game_lap(game)));
}

void session_update(Session *session, Game *game)
{
    hold(session);
    session_patch(session, game);
    resume(session, COMMAND_RELOAD);
}

GBytes *session_outline(const Session *session)
{
    return session->outline;
}

/* The held racer's cars are on a lap of the `old` outline. */
static void carry_on(Session *session, GBytes *old)
{
    const Control *control = session_control(session);
    gboolean is_on_road = control->state == STATE_RACING || control->state == STATE_WAITING;
    for (guint i = 0; i < MAX_CARS && is_on_road; i++) {
        CarPlace car = control->cars[i].place;
        double position =
            lap_outline_map(old, session->outline, car.segment + car.fraction / 65536.0);
        car.segment = (gint16)CLAMP(floor(position), G_MININT16, LAST_SEGMENT);
        car.fraction = (guint16)((position - floor(position)) * 65536);
        set_control(session, G_STRUCT_OFFSET(Control, cars) + i * sizeof(Car), &car, sizeof car);
    }
    resume(session, COMMAND_CARRY_ON);
}

void session_carry_on(Session *session, Game *game, const CarPlace *car)
{
    hold(session);
    g_autoptr(GBytes) old = g_bytes_ref(session->outline);
    session_patch(session, game);
    if (car)
        set_car(session, car);
    carry_on(session, old);
}

SessionMoment *session_moment_new(const Session *session, const SessionMoment *earlier)
{
    SessionMoment *moment = g_new(SessionMoment, 1);
    moment->machine = machine_copy_new(session->machine, earlier ? earlier->machine : NULL);
    moment->outline = g_bytes_ref(session->outline);
    memcpy(moment->editions, session->editions, sizeof moment->editions);
    return moment;
}

void session_moment_free(SessionMoment *moment)
{
    g_ptr_array_unref(moment->machine);
    g_bytes_unref(moment->outline);
    g_free(moment);
}

void session_return_to(Session *session, const SessionMoment *moment)
{
    gboolean autopilot = session_control(session)->autopilot;
    machine_copy_restore(moment->machine, session->machine);
    hold(session);
    session_set_autopilot(session, autopilot);
    const Image *image = &session->game->image;
    for (guint page = 0; page < NEXT_PAGES_2MB; page++) {
        if (image->filled[page] && session->editions[page] != moment->editions[page])
            next_machine_write(session->machine, page, 0, image_page(image, page), NEXT_PAGE_SIZE);
    }
    carry_on(session, moment->outline);
}

void session_seek(Session *session, guint segment)
{
    hold(session);
    guint16 start = MIN(segment, game_lap(session->game)->n_segments - 1);
    set_control(session, G_STRUCT_OFFSET(Control, start_segment), &start, sizeof start);
    resume(session, COMMAND_SEEK);
}

void session_place_car(Session *session, const CarPlace *car)
{
    hold(session);
    set_car(session, car);
    resume_warm(session, COMMAND_RELOAD);
}

void session_restart(Session *session, const CarPlace *car)
{
    hold(session);
    set_car(session, car);
    const guint8 state = STATE_WAITING;
    set_control(session, G_STRUCT_OFFSET(Control, state), &state, sizeof state);
    resume_warm(session, COMMAND_RELOAD);
}

CarPlace session_flying_start(const Session *session, guint segment)
{
    const Guide *guide = course_guide(session->game->courses, segment);
    return (CarPlace){
        .segment = (gint16)segment, .x = (gint16)(guide->line * 256), .speed = guide->speed << 8};
}

void session_set_autopilot(Session *session, gboolean autopilot)
{
    guint8 value = autopilot;
    set_control(session, G_STRUCT_OFFSET(Control, autopilot), &value, sizeof value);
}

void session_start_on_grid(Session *session)
{
    hold(session);
    resume_warm(session, COMMAND_GRID);
}

void session_lend_time(Session *session)
{
    const guint8 lends = TRUE;
    set_control(session, G_STRUCT_OFFSET(Control, lends_time), &lends, sizeof lends);
}

SessionCar session_car(const Session *session)
{
    const CarPlace *car = &session_control(session)->cars->place;
    return (SessionCar){
        .position = car->segment + car->fraction / 65536.0,
        .offset = car->x / 16.0,
        .speed = car->speed * CAR_KMH_PER_SPEED,
    };
}
