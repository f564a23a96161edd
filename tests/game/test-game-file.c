/* A game file: its reading, and what the game that it builds shows. */
#include "engine/base/path.h"
#include "engine/racer/screens/data.h"
#include "engine/solid/bitmap.h"
#include "export/art/picture.h"
#include "export/art/theme-inputs.h"
#include "export/game/lettering.h"
#include "export/game/project.h"
#include "tests/game/reading.h"
#include "tests/scratch.h"

#include <glib/gstdio.h>

#define SETTLE_FRAMES 50

static Theme *load_theme(const char *name, G_GNUC_UNUSED const char *base,
                         G_GNUC_UNUSED GError **error)
{
    return theme_ref(stock_theme(name));
}

static char *in_scratch(const char *name)
{
    return g_build_filename(scratch_folder(), name, NULL);
}

static void write_track(const char *name)
{
    g_autofree char *text = g_strdup_printf(
        "{\"chicane\": 2, \"name\": \"%s\", \"laps\": 1, \"sections\": [{\"length\": 64}]}", name);
    g_autofree char *path = in_scratch(name);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

static void write_picture(const char *name, int width, int height, guint32 rgba)
{
    g_autoptr(GdkPixbuf) picture = bitmap_new_clear(width, height);
    gdk_pixbuf_fill(picture, rgba);
    g_autofree char *path = in_scratch(name);
    g_assert_true(gdk_pixbuf_save(picture, path, "png", NULL, NULL));
}

/* Single quotes stand for double ones. */
static GameFile *parse(const char *keys, GError **error)
{
    g_autofree char *text = g_strdup_printf("{'chicane_game': 1, %s}", keys);
    g_strdelimit(text, "'", '"');
    return game_file_parse(text, strlen(text), error);
}

static Project *load(const char *keys, GError **error)
{
    write_track("one");
    g_autoptr(GameFile) file = parse(keys, error);
    return file ? project_load(file, scratch_folder(), load_theme, NULL, error) : NULL;
}

static Game *build(const char *keys, guint only_screen)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Project) project = load(keys, &error);
    g_assert_no_error(error);
    Game *game = project_build(project, &(GameOptions){.only_screen = only_screen}, &error);
    g_assert_no_error(error);
    return game;
}

/* The last frame is drawn. */
static void hold(NextMachine *machine, const char *keys, guint frames)
{
    next_machine_set_keys(machine, keys_of(keys));
    for (; frames > 0; frames--) {
        next_machine_set_rendering(machine, frames == 1);
        next_machine_run_frame(machine);
    }
}

static void tap(NextMachine *machine, const char *key)
{
    hold(machine, key, 4);
    hold(machine, "", 20);
}

static NextMachine *show(const char *keys, guint only_screen)
{
    g_autoptr(Game) game = build(keys, only_screen);
    NextMachine *machine = boot_game(game, &(NextConfig){.seed = 3});
    hold(machine, "", SETTLE_FRAMES);
    g_assert_cmpuint(next_machine_n_warnings(machine), ==, 0);
    return machine;
}

static void assert_says(const NextMachine *machine, const char *lines)
{
    g_autofree char *text = read_screen(machine);
    if (!strstr(text, lines))
        g_error("The screen says\n%s\nwhich lacks\n%s", text, lines);
}

static guint32 pixel_at(const NextMachine *machine, gsize x, gsize y)
{
    return 0xFFFFFF &
           next_machine_screen(
               machine)[(y + NEXT_SCREEN_BORDER) * NEXT_SCREEN_WIDTH + NEXT_SCREEN_BORDER + x];
}

static void move_path(char **path, gpointer prefix)
{
    g_autofree char *old = *path;
    *path = g_strconcat(prefix, old, NULL);
}

static void test_round_trip(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GameFile) file =
        parse("'Name': 'Night', 'tracks': ['a', 'b'], 'title_car': 'none', 'logo': 'l.png',"
              "'ending': {'text': ['Bye']}, 'music': {'race': ['r.pt3']}, 'cars': ["
              "{'image': 't.png', 'braking': ['b.png'], 'top_speed': 220},"
              "{'model': 'm.obj', 'colours': {'paint': '#ff0000'}, 'mirror': false}]",
              &error);
    g_assert_no_error(error);
    g_autofree char *text = game_file_to_text(file);
    g_autoptr(GameFile) again = game_file_parse(text, strlen(text), &error);
    g_assert_no_error(error);
    g_assert_true(record_equal(&game_file_table, file, again));

    game_file_visit_paths(again, move_path, "up/");
    g_autofree char *moved = game_file_to_text(again);
    g_auto(GStrv) parts = g_strsplit(moved, "up/", -1);
    g_assert_cmpuint(g_strv_length(parts), ==, 1 + 7);
    g_assert_cmpstr(again->title_car, ==, "none");
}

static void test_errors(void)
{
    static const char *const cases[][2] = {
        {"'name': 'x'", "tracks: *"},
        {"'tracks': []", "tracks: *1 to 16*"},
        {"'tracks': ['one', 'gone']", "tracks[1]: *gone: *"},
        {"'tracks': ['clear.png']", "tracks[0]: *clear.png: this is a picture, not a track"},
        {"'tracks': ['one'], 'auther': 'x'", "*\"author\"*"},
        {"'tracks': ['one'], 'logo': 'one'", "logo: one: *"},
        {"'tracks': ['one'], 'logo': 'clear.png'", "logo: clear.png: the picture is all clear"},
        {"'tracks': ['one'], 'font': 'clear.png'", "font: clear.png: it is 9 by 9 pixels*"},
        {"'tracks': ['one'], 'title_car': 'gone.obj'", "title_car: *gone.obj*"},
        {"'tracks': ['one'], 'colours': {'text': 'red'}", "colours.text: \"red\" is not*"},
        {"'tracks': ['one'], 'cars': [{'grip': 0}]", "cars[0].grip: *"},
    };
    write_picture("clear.png", 9, 9, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(load(cases[i][0], &error));
        if (!g_pattern_match_simple(cases[i][1], error->message))
            g_error("%s gives: %s", cases[i][0], error->message);
    }
}

static void test_warnings(void)
{
    g_autofree char *tune = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "export/music/stock/coastline.pt3", NULL), &tune, &size,
        NULL));
    memset(tune + 30, 'A', 32); /* its title */
    g_autofree char *path = g_build_filename(scratch_folder(), "long.pt3", NULL);
    g_assert_true(g_file_set_contents(path, tune, (gssize)size, NULL));
    g_autoptr(Project) project =
        load("'tracks': ['one'], 'author': 'Zoë ♥', 'rivals': ['Émile', 'Bartholomew Jones'], "
             "'music': {'race': ['long.pt3']}",
             NULL);
    g_autoptr(GPtrArray) warnings = project_warnings(project);
    g_assert_cmpuint(warnings->len, ==, 3);
    g_assert_cmpstr(warnings->pdata[0], ==, "author: the game cannot show \"♥\"");
    g_assert_cmpstr(warnings->pdata[1], ==, "rivals[1]: it is cut to \"BARTHOLOM.\"");
    g_assert_cmpstr(warnings->pdata[2], ==, "music.race[0]: it is cut to \"AAAAAAAAAAAAAAAAAA.\"");
}

/* They are read before the car's keys are checked, so a long list must not be. */
static void test_files_of_a_car(void)
{
    g_autoptr(json_t) car = json_pack("{ss s[ss] s[s]}", "image", "a.png", "braking", "b.png",
                                      "a.png", "glow", "c.png");
    g_autoptr(GPtrArray) files = entry_input_files(car, "art");
    g_assert_cmpuint(files->len, ==, 2);
    g_assert_cmpstr(files->pdata[0], ==, "art/a.png");
    g_assert_cmpstr(files->pdata[1], ==, "art/b.png");
}

static void test_moved_folder(void)
{
    write_picture("logo.png", 900, 300, 0xFF8000FF);
    const char *keys = "'tracks': ['one'], 'logo': 'LOGO.png', 'author': 'Owl'";
    g_autoptr(Game) game = build(keys, 0);
    g_autofree char *elsewhere = g_strconcat(scratch_folder(), "-moved", NULL);
    g_assert_cmpint(g_rename(scratch_folder(), elsewhere), ==, 0);
    g_autoptr(GameFile) file = parse(keys, NULL);
    g_autoptr(Project) project = project_load(file, elsewhere, load_theme, NULL, NULL);
    g_autoptr(Game) moved = project_build(project, NULL, NULL);
    g_autoptr(GBytes) first = game_to_nex(game), second = game_to_nex(moved);
    g_assert_true(g_bytes_equal(first, second));
}

static void test_logo_and_colours(void)
{
    write_picture("logo.png", 900, 300, 0x00FF00FF);
    g_autoptr(NextMachine) machine =
        show("'tracks': ['one'], 'author': 'Owl Software', 'logo': 'logo.png',"
             "'title_car': 'none', 'colours': {'panel': '#490000'}",
             0);
    assert_says(machine, "PRESS SPACE OR FIRE\nBY OWL SOFTWARE\n");
    g_assert_cmphex(pixel_at(machine, 128, LOGO_TOP + LOGO_ROWS / 2), ==, 0x00FF00);
    g_assert_cmphex(pixel_at(machine, 2, 190), ==, 0x490000);
    for (guint y = 96; y < 128; y++)
        g_assert_cmpuint(next_machine_page(machine, 2 * BANK_BUFFER_B + 3)[y % 32 * 256 + 128], >=,
                         INK_FLOOR);
}

/* Once fitted, each side of this frame covers under half of a pixel. */
static void test_faint_logos(void)
{
    g_autoptr(GdkPixbuf) frame = bitmap_new_clear(1000, 570);
    g_autoptr(GdkPixbuf) inside = gdk_pixbuf_new_subpixbuf(frame, 3, 3, 994, 564);
    gdk_pixbuf_fill(frame, 0x00FF00FF);
    gdk_pixbuf_fill(inside, 0);
    g_autofree char *path = in_scratch("frame.png");
    g_assert_true(gdk_pixbuf_save(frame, path, "png", NULL, NULL));
    g_autoptr(NextMachine) thin = show("'tracks': ['one'], 'logo': 'frame.png'", 0);
    g_assert_cmphex(pixel_at(thin, 128, LOGO_TOP), ==, 0x00FF00);
    g_assert_cmphex(pixel_at(thin, 128, LOGO_TOP + LOGO_ROWS - 1), ==, 0x00FF00);
    g_assert_cmphex(pixel_at(thin, 128, LOGO_TOP + 1), !=, 0x00FF00);

    write_picture("veil.png", 90, 30, 0x00FF0050);
    g_autoptr(NextMachine) faint = show("'tracks': ['one'], 'logo': 'veil.png'", 0);
    g_assert_cmphex(pixel_at(faint, 128, LOGO_TOP + LOGO_ROWS / 2), ==, 0x00FF00);
}

static void test_whole_pictures(void)
{
    write_picture("title.png", 1024, 768, 0xFF00FFFF);
    write_picture("loading.png", 100, 300, 0x0000FFFF);
    const char *keys = "'tracks': ['one'], 'title_picture': 'title.png',"
                       "'loading_screen': 'loading.png'";
    g_autoptr(NextMachine) machine = show(keys, 0);
    /* Layer 2 would leave out the magenta itself. */
    g_assert_cmphex(pixel_at(machine, 0, 0), ==, 0xFF24FF);
    g_assert_cmphex(pixel_at(machine, 255, 170), ==, 0xFF24FF);
    assert_says(machine, "PRESS SPACE OR FIRE\n");

    g_autoptr(Game) game = build(keys, 0);
    g_autoptr(GBytes) nex = game_to_nex(game);
    NexProgram program;
    g_assert_true(nex_read(nex, &program, NULL));
    const guint8 *row = program.layer2_screen + (gsize)96 * VIEW_WIDTH;
    g_assert_cmphex(program.palette[(gsize)2 * row[128]], ==, 0x03);
    g_assert_cmphex(program.palette[(gsize)2 * row[0]], ==, 0x00);
}

static void test_reduction(void)
{
    g_autoptr(GdkPixbuf) picture = bitmap_new_clear(VIEW_WIDTH, SCREEN_ROWS);
    for (int i = 0; i < VIEW_WIDTH * SCREEN_ROWS; i++) {
        int x = i % VIEW_WIDTH, y = i / VIEW_WIDTH;
        memcpy(bitmap_pixel(picture, x, y), (guint8[]){x, y * 4 / 3, x * 8 % 256, 255}, 4);
    }
    guint8 inks[200];
    for (guint i = 0; i < sizeof inks; i++)
        inks[i] = 50 + i;
    g_autofree guint8 *pixels = g_malloc((gsize)VIEW_WIDTH * SCREEN_ROWS);
    Colour9 palette[256] = {0};
    picture_reduce(picture, inks, sizeof inks, pixels, palette);
    double error = 0;
    for (int i = 0; i < VIEW_WIDTH * SCREEN_ROWS; i++) {
        g_assert_true(pixels[i] >= 50 && pixels[i] < 250);
        error += ABS(rgb_from_colour9(palette[pixels[i]]).green -
                     bitmap_pixel(picture, i % VIEW_WIDTH, i / VIEW_WIDTH)[1]);
    }
    g_assert_cmpfloat(error / (VIEW_WIDTH * SCREEN_ROWS), <, 255.0 / 7 / 2);
}

static void test_flat_parts(void)
{
    g_autoptr(GdkPixbuf) picture = bitmap_new_clear(128, 128);
    for (int i = 0; i < 128 * 128; i++) {
        guint8 x = i % 128, y = i / 128;
        const guint8 shaded[] = {x, y, 54, 255}, flat[] = {200, 90, 54, 255};
        memcpy(bitmap_pixel(picture, x, y), y < 32 ? flat : shaded, sizeof flat);
    }
    guint8 inks[200], pixels[128][128];
    for (guint i = 0; i < sizeof inks; i++)
        inks[i] = i;
    Colour9 palette[256] = {0};
    picture_reduce(picture, inks, sizeof inks, (guint8 *)pixels, palette);
    for (int i = 0; i < 128 * 32; i++)
        g_assert_cmpuint(pixels[i / 128][i % 128], ==, pixels[0][0]);
    for (int x = 0; x < 128; x += 2)
        g_assert_cmpuint(pixels[64][x], !=, pixels[64][x + 1]);
}

/* The stock font, a dot further right and down, is read back as it was. */
static void test_font(void)
{
    Font stock, read;
    font_init(&stock);
    guint8 spectrum[768] = {0};
    g_autoptr(GdkPixbuf) sheet = bitmap_new_clear(128, 128);
    gdk_pixbuf_fill(sheet, 0xFFFFFFFF);
    for (int i = 0; i < FONT_GLYPHS * 64; i++) {
        int glyph = i / 64, x = i % 8, y = i / 8 % 8;
        if (!font_pixel(&stock, glyph, x - 1, y - 1))
            continue;
        spectrum[glyph * 8 + y] |= 0x80 >> x;
        memset(bitmap_pixel(sheet, glyph % 16 * 8 + x, (glyph / 16 + 2) * 8 + y), 0, 3);
    }
    char *png = NULL;
    gsize size = 0;
    g_assert_true(gdk_pixbuf_save_to_buffer(sheet, &png, &size, "png", NULL, NULL));
    GBytes *files[] = {g_bytes_new(spectrum, sizeof spectrum), g_bytes_new_take(png, size)};
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_assert_true(font_read(&read, files[i], NULL));
        g_assert_cmpmem(&read, sizeof read, &stock, sizeof stock);
        g_bytes_unref(files[i]);
    }
}

static void test_sixteen_tracks(void)
{
    g_autoptr(GString) keys = g_string_new("'tracks': [");
    for (guint i = 1; i <= GAME_MAX_TRACKS; i++) {
        g_autofree char *name = g_strdup_printf("road %u", i);
        write_track(name);
        g_string_append_printf(keys, "'%s'%s", name, i < GAME_MAX_TRACKS ? "," : "]");
    }
    g_autoptr(NextMachine) machine = show(keys->str, 0);
    tap(machine, "space");
    assert_says(machine, "CHAMPIONSHIP 16 ROUNDS\nROAD 1 1 LAP\n");
    tap(machine, "q");
    assert_says(machine, "CHOOSE A RACE\nROAD 9 1 LAP\n");
    assert_says(machine, "ROAD 16 1 LAP\nSPACE OR FIRE");
    while (racer_control(machine)->state == STATE_MENU)
        tap(machine, "space");
    g_assert_cmpuint(racer_control(machine)->track_index, ==, 15);
}

static void test_rivals(void)
{
    g_autoptr(NextMachine) machine =
        show("'tracks': ['one'], 'rivals': ['Moth', '', 'Éléonore']", ONLY_STANDINGS);
    assert_says(machine, "2ND MOTH 8\n3RD NITRO 6\n4TH ELEONORE 5\n5TH APEX");
}

static void run_until(NextMachine *machine, guint8 state, const char *keys)
{
    for (guint turn = 0; racer_control(machine)->state != state; turn++) {
        g_assert_cmpuint(turn, <, 200);
        hold(machine, turn % 2 ? keys : "", 15);
    }
    hold(machine, "", SETTLE_FRAMES);
}

static void test_ending_and_credits(void)
{
    g_autoptr(NextMachine) machine =
        show("'tracks': ['one'], 'name': 'Night Shift', 'author': 'Owl',"
             "'ending': {'text': ['Dawn at last']}, 'credits': ['Music:', '1', '2', '3', '4',"
             "'A line that is too long for the width of the table']",
             0);
    run_until(machine, STATE_COUNTDOWN, "space");
    run_until(machine, STATE_RESULTS, "q");
    tap(machine, "space");
    run_until(machine, STATE_ENDING, "");
    assert_says(machine, "CONGRATULATIONS!\nDAWN AT LAST\n");
    run_until(machine, STATE_CREDITS, "");
    assert_says(machine, "CREDITS\nNIGHT SHIFT\nBY OWL\nMUSIC:\n1\n");
    assert_says(machine, "A LINE THAT IS TOO LONG FOR\nPRESS");
    tap(machine, "space");
    assert_says(machine, "CREDITS\nTHE WIDTH OF THE TABLE\nPRESS");
    run_until(machine, STATE_TITLE, "");
    g_assert_cmpuint(next_machine_n_warnings(machine), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/game-file/round-trip", test_round_trip);
    g_test_add_func("/game-file/errors", test_errors);
    g_test_add_func("/game-file/warnings", test_warnings);
    g_test_add_func("/game-file/files-of-a-car", test_files_of_a_car);
    g_test_add_func("/game-file/moved-folder", test_moved_folder);
    g_test_add_func("/game-file/logo-and-colours", test_logo_and_colours);
    g_test_add_func("/game-file/faint-logos", test_faint_logos);
    g_test_add_func("/game-file/whole-pictures", test_whole_pictures);
    g_test_add_func("/game-file/reduction", test_reduction);
    g_test_add_func("/game-file/flat-parts", test_flat_parts);
    g_test_add_func("/game-file/font", test_font);
    g_test_add_func("/game-file/sixteen-tracks", test_sixteen_tracks);
    g_test_add_func("/game-file/rivals", test_rivals);
    g_test_add_func("/game-file/ending-and-credits", test_ending_and_credits);
    int status = g_test_run();
    scratch_remove();
    return status;
}
