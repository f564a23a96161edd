#include "tests/game/onlooker.h"

#include <math.h>

#include "export/game/game-private.h"
#include "export/game/hazards.h"

#define VEHICLES_OFFSET (ADDRESS_VEHICLES - ADDRESS_DATA_PAGE)
/* In units. A frame may hold several ticks. */
#define PLAIN_VIEW (58 * 256)
#define OUT_OF_SIGHT (-150)
#define INSIDE 110 /* between two centres: well within a car's width */

const Vehicle *session_vehicles(Session *session)
{
    return (const void *)(next_machine_page(session_machine(session), PAGE_DATA) + VEHICLES_OFFSET);
}

void session_set_vehicle(Session *session, guint index, const Vehicle *vehicle)
{
    next_machine_write(session_machine(session), PAGE_DATA,
                       VEHICLES_OFFSET + index * sizeof *vehicle, vehicle, sizeof *vehicle);
}

typedef struct {
    Session *session;
    const Course *course;
    Incidents incidents;
    Vehicle vehicles[MAX_VEHICLES];
    Car cars[MAX_CARS];
    gboolean has_looked;
} Onlooker;

static gboolean is_in_plain_view(const Vehicle *vehicle)
{
    return vehicle->state && vehicle->ahead > OUT_OF_SIGHT && vehicle->ahead < PLAIN_VIEW;
}

static gboolean is_level(int x, int other_x)
{
    return ABS(x - other_x) < 16 * INSIDE;
}

/* Whether something of that effect on the segment is within `reach` of x, in units. */
static gboolean touches(const Course *course, int segment, KindEffect effect, int x, int reach)
{
    for (const SceneryItem *item = course->scenery; item < course->scenery + course->lap->n_objects;
         item++) {
        int left, right;
        if ((int)item->object->segment != segment ||
            theme_kind_effect(course->theme, item->kind) != effect)
            continue;
        hazard_span(course->theme, item, &left, &right);
        if (x + reach > left + THING_REACH && x - reach < right - THING_REACH)
            return TRUE;
    }
    return FALSE;
}

static double along(const Onlooker *onlooker, const Vehicle *vehicle, const CarPlace *car)
{
    double gap =
        vehicle->segment + vehicle->fraction / 256.0 - car->segment - car->fraction / 65536.0;
    const Lap *lap = onlooker->course->lap;
    return 256 * (lap->stage ? gap : remainder(gap, lap->n_segments));
}

static gboolean leaves_a_way(const Onlooker *onlooker, const Vehicle *vehicle)
{
    const Lap *lap = onlooker->course->lap;
    int segment = CLAMP(vehicle->segment, 0, (int)lap->n_segments - 1);
    int room = (int)lap->segments[segment].width / 2 - THING_REACH;
    const Vehicle *all = session_vehicles(onlooker->session);
    for (int x = -room; x <= room; x += 4) {
        gboolean is_free = !touches(onlooker->course, vehicle->segment, KIND_SOLID, x, THING_REACH);
        for (const Vehicle *other = all; other < all + MAX_VEHICLES; other++)
            is_free &= !other->state || ABS(other->ahead - vehicle->ahead) > 512 ||
                       ABS(other->x / 16 - x) > 16 * other->reach;
        if (is_free)
            return TRUE;
    }
    return FALSE;
}

static void watch_vehicle(Onlooker *onlooker, const Vehicle *now, const Vehicle *before)
{
    Incidents *incidents = &onlooker->incidents;
    gboolean is_same = now->state && before->state && ABS(now->ahead - before->ahead) < 2048;
    if (!is_same) {
        incidents->pops += is_in_plain_view(now) + is_in_plain_view(before);
        incidents->sightings += now->state != VEHICLE_NONE;
        incidents->oncoming_sightings += now->state && now->is_oncoming;
        return;
    }
    const Car *cars = session_control(onlooker->session)->cars;
    incidents->driven_through +=
        before->ahead > 0 && now->ahead <= 0 && is_level(now->x, cars->place.x);
    for (guint i = 1; i < onlooker->course->record.n_cars && now->ahead < 40 * 256; i++)
        incidents->rivals_through += is_in_plain_view(now) && is_level(now->x, cars[i].place.x) &&
                                     fabs(along(onlooker, now, &cars[i].place)) < 128;
    incidents->vehicles_through +=
        touches(onlooker->course, now->segment, KIND_SOLID, now->x / 16, 70) ||
        touches(onlooker->course, now->segment, KIND_KNOCK, now->x / 16, 70);
    const Vehicle *all = session_vehicles(onlooker->session);
    for (const Vehicle *other = all; other < now; other++)
        incidents->vehicles_through +=
            other->state && ABS(other->ahead - now->ahead) < 256 && is_level(other->x, now->x);
    incidents->walls += !leaves_a_way(onlooker, now);
}

static void watch_car(Onlooker *onlooker, guint number, const CarPlace *now)
{
    Incidents *incidents = &onlooker->incidents;
    const CarPlace *before = &onlooker->cars[number].place;
    const Lap *lap = onlooker->course->lap;
    int segment = CLAMP(now->segment, 0, (int)lap->n_segments - 1);
    incidents->off_road += ABS(now->x / 16.0) > lap->segments[segment].width / 2;
    gboolean has_stopped = before->speed > 30 * 256 && now->speed < before->speed / 4;
    if (number == 0)
        incidents->crashes += has_stopped;
    gboolean hits = FALSE;
    for (int ahead = 1; ahead <= 2 && has_stopped; ahead++)
        hits |= touches(onlooker->course, (segment + ahead) % (int)lap->n_segments, KIND_SOLID,
                        now->x / 16, THING_REACH + 8);
    *(number ? &incidents->rivals_hits : &incidents->hits) += hits;
}

/* Between two frames' ticks. */
static void on_mark(guint8 value, G_GNUC_UNUSED guint64 cycle, gpointer user_data)
{
    Onlooker *onlooker = user_data;
    if (value != MARK_PRESENT)
        return;
    const Vehicle *vehicles = session_vehicles(onlooker->session);
    const Car *cars = session_control(onlooker->session)->cars;
    for (guint i = 0; i < MAX_VEHICLES && onlooker->has_looked; i++)
        watch_vehicle(onlooker, &vehicles[i], &onlooker->vehicles[i]);
    for (guint i = 0; i < onlooker->course->record.n_cars && onlooker->has_looked; i++)
        watch_car(onlooker, i, &cars[i].place);
    memcpy(onlooker->vehicles, vehicles, sizeof onlooker->vehicles);
    memcpy(onlooker->cars, cars, sizeof onlooker->cars);
    onlooker->has_looked = TRUE;
}

Incidents watch_race(Session *session, guint most_frames)
{
    Onlooker onlooker = {.session = session, .course = session_game(session)->courses};
    NextMachine *machine = session_machine(session);
    next_machine_set_rendering(machine, FALSE);
    next_machine_set_observer(machine, &(NextObserver){.mark = on_mark, .user_data = &onlooker});
    guint laps_done = session_control(session)->laps_done;
    for (guint frame = 0; frame < most_frames && session_control(session)->laps_done == laps_done;
         frame++)
        next_machine_run_frame(machine);
    next_machine_set_observer(machine, &(NextObserver){0});
    return onlooker.incidents;
}
