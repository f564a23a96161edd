/* What games take, and a cup's tracks taking turns in the same pages. */
#include <math.h>

#include "engine/base/input.h"
#include "export/game/game-private.h"
#include "export/game/lineup.h"
#include "export/game/pack.h"
#include "tests/game/lineups.h"
#include "tests/game/noisy-track.h"
#include "tests/game/reading.h"
#include "tests/scratch.h"

static void assert_room_is_true(const Game *game, const char *what)
{
    GameRoom room = game_room(game);
    guint art = 0;
    for (guint i = 0; i < GAME_MAX_TRACKS; i++)
        art += room.art[i];
    g_test_message("%s: %u banks; racer %u, tracks %u, art %u, unpacking %u KB", what,
                   game_n_banks(game), room.racer, room.tracks, art, room.unpacking);
    g_assert_cmpuint(room.tracks, <, room.total);
    g_assert_cmpuint(room.racer + room.pictures + room.music + room.tracks + art + room.unpacking,
                     ==, room.total);
    g_assert_cmpuint((room.total + 15) / 16, ==, game_n_banks(game));
    g_assert_cmpint(room.needs_2mb, ==, game_needs_2mb(game));
    g_assert_cmpint(room.needs_2mb, ==, game_n_banks(game) > NEXT_PAGES_1MB / 2);
}

static void test_coast_run(void)
{
    g_autoptr(Track) track = released_track("coast-run");
    g_autoptr(Game) game = game_of_track(track, NULL);
    assert_room_is_true(game, "Coast Run");
    g_assert_cmpuint(game_n_banks(game), <=, 40);
    g_assert_cmpuint(game_room(game).unpacking, ==, 0);
}

static void paint_road(Track *track, guint number)
{
    for (LookPaint paint = 0; paint <= PAINT_LANE_LINE; paint++) {
        /* Each new gravel is a bake, for its dust; two show that those are shared too. */
        guint shade = paint == PAINT_GRAVEL ? number % 2 : number;
        track->look.paints[paint] =
            (Shades){1, {(0x249249 * (shade + 1) + 0x4900 * paint) & 0xFFFFFF}};
    }
}

static void test_eight_in_one_theme(gconstpointer theme)
{
    g_autoptr(GPtrArray) tracks = tracks_new();
    for (guint i = 0; i < 8; i++) {
        g_ptr_array_add(tracks, winding_track(i, theme, 1000, 600));
        paint_road(tracks->pdata[i], i);
    }
    g_autoptr(Game) game = cup_of_tracks(tracks, NULL, NULL);
    assert_room_is_true(game, theme);
    g_assert_false(game_needs_2mb(game));
    for (guint i = 1; i < tracks->len; i++)
        g_assert_cmpuint(game_room(game).art[i], ==, 0);
}

static void test_any_two_released(void)
{
    for (guint first = 0; first < N_RELEASED; first++) {
        for (guint second = first + 1; second < N_RELEASED; second++) {
            g_autoptr(GPtrArray) tracks = tracks_new();
            g_ptr_array_add(tracks, released_track(released_names[first]));
            g_ptr_array_add(tracks, released_track(released_names[second]));
            g_autoptr(Game) game = cup_of_tracks(tracks, NULL, NULL);
            g_autofree char *pair =
                g_strjoin(" and ", released_names[first], released_names[second], NULL);
            assert_room_is_true(game, pair);
            g_assert_false(game_needs_2mb(game));
        }
    }
}

static GPtrArray *tracks_over_all_themes(void)
{
    GPtrArray *tracks = tracks_new();
    guint n_themes = g_strv_length((GStrv)theme_stock_names());
    for (guint i = 0; i < 8; i++)
        g_ptr_array_add(tracks, winding_track(i, theme_stock_names()[i % n_themes], 1000, 600));
    return tracks;
}

static void test_eight_over_all_themes(void)
{
    g_autoptr(GPtrArray) tracks = tracks_over_all_themes();
    g_autoptr(Game) game = cup_of_tracks(tracks, NULL, NULL);
    assert_room_is_true(game, "eight over all themes");
    g_autoptr(Game) again = cup_of_tracks(tracks, &(GameOptions){.earlier = game}, NULL);
    g_autoptr(GBytes) nex = game_to_nex(game);
    g_autoptr(GBytes) nex_again = game_to_nex(again);
    g_assert_true(g_bytes_equal(nex, nex_again));
}

static void test_long_lap(void)
{
    for (const char *const *theme = theme_stock_names(); *theme; theme++) {
        g_autoptr(Track) track = winding_track(1, *theme, 8192, 2000);
        g_autoptr(Game) game = game_of_track(track, NULL);
        assert_room_is_true(game, *theme);
        g_assert_false(game_needs_2mb(game));
    }
}

static void assert_track_is_in_place(const NextMachine *machine, const Game *game, guint index)
{
    for (Part part = 0; part < N_PARTS; part++) {
        const GByteArray *bytes = game->courses[index].parts[part];
        for (gsize i = 0; i < bytes->len / NEXT_PAGE_SIZE; i++)
            g_assert_cmpmem(next_machine_page(machine, game->places[part].pages[i]), NEXT_PAGE_SIZE,
                            bytes->data + i * NEXT_PAGE_SIZE, NEXT_PAGE_SIZE);
    }
}

typedef struct {
    guint frames, black_frames;
} Change;

static gboolean is_black(const NextMachine *machine)
{
    const guint32 *pixels = next_machine_screen(machine);
    for (gsize i = 0; i < SCREEN_BYTES / sizeof *pixels; i++) {
        if (pixels[i] & 0xFFFFFF)
            return FALSE;
    }
    return TRUE;
}

static void tap(NextMachine *machine, const char *key)
{
    for (guint frame = 0; frame < 8; frame++) {
        next_machine_set_keys(machine, frame < 4 ? keys_of(key) : 0);
        next_machine_run_frame(machine);
    }
}

static void settle_in(NextMachine *machine, guint8 state)
{
    for (guint frame = 0; racer_control(machine)->state != state; frame++) {
        g_assert_cmpuint(frame, <, 200);
        next_machine_run_frame(machine);
    }
    for (guint frame = 0; frame < 40; frame++)
        next_machine_run_frame(machine);
}

static void open_menu(NextMachine *machine, guint rows_down)
{
    settle_in(machine, STATE_TITLE);
    tap(machine, "space");
    settle_in(machine, STATE_MENU);
    for (guint row = 0; row < rows_down; row++)
        tap(machine, "a");
}

#define FRAMES_OF_BLIP 12 /* as a race is chosen */
#define FRAMES_HEARD 26

static double run_and_listen(NextMachine *machine)
{
    next_machine_run_frame(machine);
    gsize n_pairs = 0;
    const gint16 *pairs = next_machine_audio(machine, &n_pairs);
    double total = 0;
    for (gsize i = 0; i < 2 * n_pairs; i++)
        total += ABS(pairs[i]);
    return total / (double)n_pairs;
}

/* From the title, by the menu, to the grid of one track. */
static Change choose_track(NextMachine *machine, guint rows_down, gboolean presses_nmi)
{
    open_menu(machine, rows_down);
    next_machine_set_keys(machine, keys_of("space"));
    next_machine_set_rendering(machine, TRUE);
    Change change = {0};
    for (; racer_control(machine)->state != STATE_COUNTDOWN; change.frames++) {
        g_assert_cmpuint(change.frames, <, 200);
        if (presses_nmi)
            next_machine_press(machine, NEXT_BUTTON_NMI, 7919 * change.frames % 400000);
        next_machine_run_frame(machine);
        change.black_frames += is_black(machine);
    }
    next_machine_set_keys(machine, 0);
    next_machine_set_rendering(machine, FALSE);
    return change;
}

static void give_up(NextMachine *machine)
{
    settle_in(machine, STATE_COUNTDOWN);
    static const char *const keys[] = {"h", "p", "p", "space"};
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        tap(machine, keys[i]);
}

static void test_tracks_take_turns(void)
{
    g_autoptr(GPtrArray) tracks = tracks_new();
    g_ptr_array_add(tracks, released_track("alpine-pass"));
    g_ptr_array_add(tracks, released_track("coast-run"));
    g_ptr_array_add(tracks, winding_track(1, "desert", 2500, 2000));
    g_ptr_array_add(tracks, released_track("cape-road"));
    g_autoptr(Game) game = cup_of_tracks(tracks, NULL, NULL);
    const NextConfig config = {.timing = NEXT_TIMING_HDMI, .ram = NEXT_RAM_2MB, .seed = 1};
    g_autoptr(NextMachine) machine = boot_game(game, &config);

    static const guint order[] = {1, 2, 0, 3, 1};
    for (gsize i = 0; i < G_N_ELEMENTS(order); i++) {
        /* The menu stays on the last choice, and has the championship for a first row. */
        guint rows = tracks->len + 1, was_on = i ? order[i - 1] + 1 : 0;
        Change change = choose_track(machine, (order[i] + 1 + rows - was_on) % rows, i == 1);
        g_test_message("track %u: %u frames, %u of them black", order[i], change.frames,
                       change.black_frames);
        g_assert_cmpuint(racer_control(machine)->track_index, ==, order[i]);
        assert_track_is_in_place(machine, game, order[i]);
        g_assert_cmpuint(change.frames, <=, 50);
        g_assert_cmpuint(change.frames - change.black_frames, <=, 3);
        give_up(machine);
    }
}

/* The tune goes on through a change of track just as it does while the menu waits. */
static void test_music_keeps_time(void)
{
    g_autoptr(GPtrArray) tracks = tracks_new();
    g_ptr_array_add(tracks, released_track("alpine-pass"));
    g_ptr_array_add(tracks, released_track("coast-run"));
    g_autoptr(Game) game = cup_of_tracks(tracks, NULL, NULL);
    double loudness[2][FRAMES_HEARD];
    for (guint chooses = FALSE; chooses <= TRUE; chooses++) {
        g_autoptr(NextMachine) machine = boot_game(game, NULL);
        open_menu(machine, 2);
        next_machine_set_audio(machine, TRUE);
        next_machine_set_keys(machine, chooses ? keys_of("space") : 0);
        for (guint frame = 0; frame < FRAMES_HEARD; frame++)
            loudness[chooses][frame] = run_and_listen(machine);
        g_assert_cmpuint(racer_control(machine)->state, ==, STATE_MENU);
    }
    double total = 0, difference = 0;
    for (guint frame = FRAMES_OF_BLIP; frame < FRAMES_HEARD; frame++) {
        total += loudness[FALSE][frame];
        difference += fabs(loudness[TRUE][frame] - loudness[FALSE][frame]);
    }
    g_assert_cmpfloat(difference, <, 0.15 * total);
}

/* The pages in the machine are then no longer those of the game that it loaded. */
static void test_cup_is_edited_on_another_track(void)
{
    g_autoptr(GPtrArray) tracks = tracks_new();
    g_ptr_array_add(tracks, released_track("cape-road"));
    g_ptr_array_add(tracks, released_track("coast-run"));
    g_autoptr(Game) game = cup_of_tracks(tracks, NULL, NULL);
    g_autoptr(Session) session = session_new(game, NEXT_TIMING_48);
    NextMachine *machine = session_machine(session);
    WRITE_CONTROL(machine, track_index, 1);
    session_seek(session, 0);
    assert_track_is_in_place(machine, game, 1);

    track_section(tracks->pdata[1], 1)->curve += 1;
    g_autoptr(Game) edited = cup_of_tracks(tracks, NULL, NULL);
    g_assert_false(session_can_patch(session, edited));
    session_update(session, edited);
    assert_track_is_in_place(machine, edited, 1);
    WRITE_CONTROL(machine, track_index, 0);
    session_update(session, game);
    assert_track_is_in_place(machine, game, 0);
}

static void add_noisy_track(Lineup *lineup, guint number)
{
    const char *path = noisy_track_write(number);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(Track) track = track_load(path, NULL);
    g_assert_true(lineup_add(lineup, track, folder, "noise", NULL));
}

static void assert_says_that_it_needs_2mb(const Game *game)
{
    assert_room_is_true(game, "noise");
    g_assert_true(game_needs_2mb(game));
    g_autoptr(NextMachine) small = boot_game(game, &(NextConfig){.ram = NEXT_RAM_1MB});
    next_machine_set_rendering(small, TRUE);
    for (guint frame = 0; frame < 50; frame++)
        next_machine_run_frame(small);
    g_autofree char *notice = read_screen(small);
    g_assert_true(g_str_has_prefix(notice, "2 MB NEEDED"));

    /* Noise is also the worst that the unpacker meets. */
    g_autoptr(NextMachine) large = boot_game(game, &(NextConfig){.ram = NEXT_RAM_2MB});
    choose_track(large, 2, FALSE);
    assert_track_is_in_place(large, game, 1);
}

static void test_too_large(void)
{
    g_autoptr(Lineup) lineup = lineup_new(theme_load);
    add_noisy_track(lineup, 0);
    add_noisy_track(lineup, 1);
    g_autoptr(Game) pair = lineup_build(lineup, NULL, NULL);
    assert_says_that_it_needs_2mb(pair);

    for (guint number = 2; number < NOISY_TRACKS_TOO_MANY; number++)
        add_noisy_track(lineup, number);
    g_autoptr(GError) error = NULL;
    g_assert_null(lineup_build(lineup, NULL, &error));
    g_assert_error(error, INPUT_ERROR, INPUT_ERROR_TOO_LARGE);
    g_test_message("%s", error->message);
    g_assert_true(g_pattern_match_simple("the game takes * KB, and a 2 MB Next has room for 1792: *"
                                         "the art of theme \"noise-1.json\" * KB (16 kinds)*",
                                         error->message));
}

typedef struct {
    const guint8 *next;
    guint bits, n_bits;
} Reader;

static guint take_bit(Reader *reader)
{
    if (reader->n_bits == 0) {
        reader->bits = *reader->next++;
        reader->n_bits = 8;
    }
    return reader->bits >> --reader->n_bits & 1;
}

static guint take_count(Reader *reader)
{
    guint count = 1;
    while (take_bit(reader))
        count = 2 * count + take_bit(reader);
    return count;
}

/* As pack.h describes it. */
static void assert_unpacks_to(GBytes *packed, const guint8 *bytes, guint size)
{
    Reader reader = {g_bytes_get_data(packed, NULL), 0, 0};
    for (guint done = 0, distance = 0; done < size;) {
        guint plain = take_bit(&reader) ? take_count(&reader) : 0;
        g_assert_cmpuint(done + plain, <=, size);
        g_assert_cmpmem(reader.next, plain, bytes + done, plain);
        reader.next += plain;
        done += plain;
        if (done == size)
            break;
        guint far = take_count(&reader) - 1;
        distance = far ? 256 * far - *reader.next++ : distance;
        guint length = take_count(&reader) + (far > 0);
        g_assert_true(distance > 0 && distance <= done && done + length <= size);
        g_assert_cmpmem(bytes + done - distance, length, bytes + done, length);
        done += length;
    }
    g_assert_cmpuint(reader.next - (const guint8 *)g_bytes_get_data(packed, NULL), ==,
                     g_bytes_get_size(packed));
}

static void test_packing(void)
{
    for (guint32 seed = 0; seed < 36; seed++) {
        g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
        guint8 bytes[NEXT_PAGE_SIZE];
        guint size = seed % 2 ? sizeof bytes : 1 + seed * seed, longest_copy = seed / 9 * seed * 9;
        for (guint done = 0; done < size;) {
            bytes[done++] = g_rand_int_range(dice, 0, 1 << seed % 9);
            guint distance = g_rand_int_range(dice, 1, (int)done + 1);
            for (int n = g_rand_int_range(dice, 0, (int)longest_copy + 1); n && done < size;
                 n--, done++)
                bytes[done] = bytes[done - distance];
        }
        g_autoptr(GBytes) packed = pack(bytes, size);
        assert_unpacks_to(packed, bytes, size);
        g_assert_cmpuint(g_bytes_get_size(packed), <=, size + size / 20 + 2);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/memory/coast-run", test_coast_run);
    for (const char *const *theme = theme_stock_names(); *theme; theme++) {
        g_autofree char *path = g_strconcat("/memory/eight-in-one-theme/", *theme, NULL);
        g_test_add_data_func(path, *theme, test_eight_in_one_theme);
    }
    g_test_add_func("/memory/any-two-released", test_any_two_released);
    g_test_add_func("/memory/eight-over-all-themes", test_eight_over_all_themes);
    g_test_add_func("/memory/long-lap", test_long_lap);
    g_test_add_func("/memory/tracks-take-turns", test_tracks_take_turns);
    g_test_add_func("/memory/music-keeps-time", test_music_keeps_time);
    g_test_add_func("/memory/cup-edited", test_cup_is_edited_on_another_track);
    g_test_add_func("/memory/too-large", test_too_large);
    g_test_add_func("/memory/packing", test_packing);
    int status = g_test_run();
    scratch_remove();
    return status;
}
