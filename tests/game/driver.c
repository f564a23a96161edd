#include "tests/game/driver.h"

#include <math.h>

#include "engine/racer/draw/directory-tables.h"
#include "engine/racer/memory.h"
#include "export/game/game-private.h"

#define WAKE_SPRITES 2
#define SHOWN 0x80
#define CAR_BOTTOM_SPRITE_Y (160 - 16 + NEXT_SCREEN_BORDER)

void roll(Session *session, int segment, int offset, double kmh)
{
    session_restart(session, &(CarPlace){.segment = (gint16)segment,
                                         .x = (gint16)(16 * offset),
                                         .speed = (guint16)(kmh / CAR_KMH_PER_SPEED)});
}

Session *rolling(const char *track, NextTiming timing, int segment, int offset, double kmh)
{
    g_autofree char *json = g_strdup_printf("{'chicane': 2, %s}", track);
    g_autoptr(Game) game = game_of_json(json, NULL);
    Session *session = session_new(game, timing);
    roll(session, segment, offset, kmh);
    return session;
}

const guint8 *sprite_attributes(Session *session, gsize index)
{
    return next_machine_page(session_machine(session), PAGE_DATA) + SPRITE_ATTRIBUTES -
           ADDRESS_DATA_PAGE + index * SPRITE_BYTES;
}

static guint shown_wake(Session *session)
{
    const guint8 *first = sprite_attributes(session, 0);
    if (!(first[3] & SHOWN))
        return WAKE_NONE;
    guint slot = (first[3] & 0x3F) | (first[4] & 0x40);
    const guint8 *owners =
        next_machine_page(session_machine(session), PAGE_HOT) + SLOT_OWNERS - ADDRESS_HOT_PAGE;
    const guint8 *directory = session_game(session)->courses->parts[PART_DIRECTORY]->data;
    for (guint i = WAKE_FRAMES; i < WAKES * WAKE_FRAMES; i++) {
        const guint8 *word = directory + DIRECTORY_WAKES + (gsize)2 * i;
        const guint8 *image = directory + ((word[0] | word[1] << 8) & (DIRECTORY_SIZE - 1));
        if (image[2] == owners[slot] && image[3] == owners[MAX_SPRITES + slot] &&
            word[1] >> 6 == (first[4] >> 3 & 3))
            return i / WAKE_FRAMES;
    }
    return WAKE_NONE;
}

guint n_other_sprites(Session *session)
{
    return session_control(session)->sprites_used - PLAYER_SPRITES;
}

Drive drive(Session *session, const char *keys, guint frames)
{
    NextMachine *machine = session_machine(session);
    SessionCar car = session_car(session);
    Drive seen = {car.speed, car.speed, car.offset, car.offset, car.position, 0, {0}};
    double length = game_lap(session_game(session))->n_segments;
    next_machine_set_keys(machine, keys_of(keys));
    for (; frames > 0; frames--) {
        double before = car.position;
        next_machine_set_rendering(machine, frames == 1);
        next_machine_run_frame(machine);
        car = session_car(session);
        seen.least_kmh = MIN(seen.least_kmh, car.speed);
        seen.most_kmh = MAX(seen.most_kmh, car.speed);
        seen.leftmost = MIN(seen.leftmost, car.offset);
        seen.rightmost = MAX(seen.rightmost, car.offset);
        seen.furthest += car.position - before + (car.position < before - length / 2 ? length : 0);
        seen.highest =
            MAX(seen.highest, CAR_BOTTOM_SPRITE_Y - sprite_attributes(session, WAKE_SPRITES)[1]);
        seen.wakes[shown_wake(session)]++;
    }
    next_machine_set_keys(machine, 0);
    return seen;
}

double listen_for(Session *session, const char *keys, guint frames, double hertz)
{
    NextMachine *machine = session_machine(session);
    double turn = 2 * G_PI * hertz / NEXT_AUDIO_RATE, strongest = 0;
    next_machine_set_audio(machine, TRUE);
    for (; frames > 0; frames--) {
        press_keys(session, keys, 1);
        gsize n_pairs = 0;
        const gint16 *pairs = next_machine_audio(machine, &n_pairs);
        double in_phase = 0, across = 0;
        for (gsize i = 0; i < n_pairs; i++) {
            double sample = pairs[2 * i] * pow(sin(G_PI * (double)i / (double)n_pairs), 2);
            in_phase += sample * cos(turn * (double)i);
            across += sample * sin(turn * (double)i);
        }
        strongest = MAX(strongest, hypot(in_phase, across) / (double)n_pairs);
    }
    return strongest;
}
