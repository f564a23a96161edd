/* The track pages, read as somebody with an engine of their own would read them. */
#include <glib/gstdio.h>
#include <jansson.h>

#include "engine/next/nex.h"
#include "export/pages/page-layout.h"
#include "export/pages/pages.h"
#include "tests/game/harness.h"

#define NAME "Côte \"d'Or\" */ \\ ?\?/ <b>&;\n#error"
#define REPORT_ADDRESS 0xB000
#define ENGINE_BANK 2

typedef struct {
    Game *game;
    char *folder;
} Pages;

static char *path_in(const Pages *pages, const char *name)
{
    return g_build_filename(pages->folder, name, NULL);
}

static GBytes *read_file(const Pages *pages, const char *name)
{
    g_autofree char *path = path_in(pages, name);
    g_autoptr(GError) error = NULL;
    GBytes *bytes = input_load(path, G_MAXINT, &error);
    g_assert_no_error(error);
    return bytes;
}

static char *read_text(const Pages *pages, const char *name)
{
    g_autoptr(GBytes) bytes = read_file(pages, name);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void write_text(const Pages *pages, const char *name, const char *text)
{
    g_autofree char *path = path_in(pages, name);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

static Theme *theme_with_odd_kinds(const Pages *pages)
{
    write_text(pages, "post.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\nf 3 2 1\n");
    write_text(
        pages, "theme.json",
        "{\"extends\": \"coast\", "
        "\"grounds\": {\"=bog\": {\"like\": \"water\", \"colours\": \"#244924\"}}, \"kinds\": {"
        "\"café\": {\"model\": \"post.obj\", \"height\": 90},"
        "\"cafë\": {\"model\": \"post.obj\", \"height\": 80},"
        "\"=a,\\\"b\\\"\\n*/\": {\"model\": \"post.obj\", \"height\": 70}}}");
    g_autoptr(GError) error = NULL;
    Theme *theme = theme_load("theme.json", pages->folder, &error);
    g_assert_no_error(error);
    return theme;
}

static void set_up(Pages *pages, G_GNUC_UNUSED gconstpointer data)
{
    pages->folder = g_dir_make_tmp("chicane-pages-XXXXXX", NULL);
    g_autoptr(Theme) theme = theme_with_odd_kinds(pages);
    g_autoptr(Track) track = track_of_json(
        "{\"chicane\": 1, \"laps\": 5, \"sections\": [{\"length\": 40, \"objects\": ["
        "{\"kind\": \"=a,\\\"b\\\"\\n*/\", \"at\": 3}, {\"kind\": \"cafë\", \"at\": 9},"
        "{\"kind\": \"café\", \"at\": 30, \"side\": \"left\"}]},"
        "{\"length\": 60, \"curve\": -2.5, \"grade\": 6, \"lanes\": 3,"
        "\"left\": \"=Bog\", \"right\": \"sand\", \"surface\": \"dirt\"}]}");
    g_free(track->name);
    track->name = g_strdup(NAME);
    pages->game = game_build(track, theme, NULL, NULL);
    g_assert_true(game_write_pages(pages->game, pages->folder, OUTPUT_DEFAULT, NULL));
}

static void tear_down(Pages *pages, G_GNUC_UNUSED gconstpointer data)
{
    g_autoptr(GDir) folder = g_dir_open(pages->folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(folder));) {
        g_autofree char *path = path_in(pages, name);
        g_remove(path);
    }
    g_assert_cmpint(g_rmdir(pages->folder), ==, 0);
    game_unref(pages->game);
    g_free(pages->folder);
}

static void assert_file_is_its_pages(const Pages *pages, const json_t *entry, const NexProgram *nex)
{
    g_autoptr(GBytes) file = read_file(pages, json_string_value(json_object_get(entry, "file")));
    const json_t *numbers = json_object_get(entry, "pages");
    g_autoptr(GByteArray) expected = g_byte_array_new();
    for (gsize i = 0; i < json_array_size(numbers); i++) {
        json_int_t page = json_integer_value(json_array_get(numbers, i));
        g_byte_array_append(expected, nex->banks[page / 2] + page % 2 * NEXT_PAGE_SIZE,
                            NEXT_PAGE_SIZE);
    }
    g_assert_cmpuint(expected->len, >, 0);
    if (g_str_equal(json_string_value(json_object_get(entry, "file")), "segments.bin")) {
        for (guint i = offsetof(SegmentRecord, flags); i < expected->len; i += SEGMENT_SIZE)
            expected->data[i] &= ~(SEGMENT_FINE_WIDTH | SEGMENT_SAME_LOOK);
    }
    g_assert_cmpmem(g_bytes_get_data(file, NULL), g_bytes_get_size(file), expected->data,
                    expected->len);
    g_assert_cmpint(json_integer_value(json_object_get(entry, "size")), ==, expected->len);
    g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, file);
    g_assert_cmpstr(json_string_value(json_object_get(entry, "sha256")), ==, checksum);
}

static void test_same_bytes_as_the_nex(Pages *pages, G_GNUC_UNUSED gconstpointer data)
{
    g_autoptr(GBytes) file = game_to_nex(pages->game);
    NexProgram nex;
    g_assert_true(nex_read(file, &nex, NULL));
    g_autofree char *text = read_text(pages, "manifest.json");
    json_t *manifest = json_loads(text, 0, NULL);
    g_assert_cmpstr(json_string_value(json_object_get(manifest, "name")), ==, NAME);
    g_assert_cmpint(json_integer_value(json_object_get(manifest, "segments")), ==, 100);
    g_assert_cmpuint(json_array_size(json_object_get(manifest, "kinds")), ==, 3);
    const json_t *files = json_object_get(manifest, "files");
    g_assert_cmpuint(json_array_size(files), ==, 10);
    for (gsize i = 0; i < json_array_size(files); i++)
        assert_file_is_its_pages(pages, json_array_get(files, i), &nex);
    json_decref(manifest);
}

/* So a field that is added to layout.h, or moved, cannot be missed. */
static void test_records_have_no_gaps(void)
{
    for (const PageRecord *record = page_records; record->name; record++) {
        gsize offset = 0;
        for (const PageField *field = record->fields; field->name; field++) {
            g_assert_cmpuint(field->offset, ==, offset);
            offset += field->size;
        }
        g_assert_cmpuint(offset, ==, record->size);
    }
}

static void run(const Pages *pages, const char *program, const char *arguments)
{
    g_autofree char *line = g_strconcat("program ", arguments, NULL);
    g_auto(GStrv) argv = g_strsplit(g_strchomp(line), " ", -1);
    g_free(argv[0]);
    argv[0] = g_strdup(program);
    g_autoptr(GError) error = NULL;
    int status = 0;
    if (g_spawn_sync(pages->folder, argv, NULL, 0, NULL, NULL, NULL, NULL, &status, &error))
        g_spawn_check_wait_status(status, &error);
    g_assert_no_error(error);
}

static void copy_reader(const Pages *pages)
{
    g_autofree char *source = NULL;
    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "tests", "game", "page-reader.c.in", NULL), &source, NULL,
        NULL));
    write_text(pages, "reader.c", source);
}

static void assert_report(const Pages *pages, const gint16 *report)
{
    const Course *course = pages->game->courses;
    const LapSegment *segments = course->lap->segments;
    double heading = segments[99].heading + segments[99].curve;
    g_assert_cmpfloat_with_epsilon(report[0] / 3200.0 * 180 / G_PI, heading, 0.02);
    g_assert_cmpfloat_with_epsilon(report[1] / 50.0, segments[70].height, 0.02);
    g_assert_cmpint(report[2], ==, 60);
    g_assert_cmpint(report[3], ==, 5760);
    g_assert_cmpint(report[4], <, -384);
    g_assert_cmpint(report[5], ==, TRUE);

    const Scene *scene = (const void *)image_page(&pages->game->image, course->record.scene_page);
    const gint16 expected[] = {100, 5, (gint16)course->record.art.player_images[1][0],
                               scene->guides[70].line, scene->map[70].y};
    g_assert_cmpmem(report + 6, sizeof expected, expected, sizeof expected);
    for (gsize i = 0; i < sizeof NAME; i++)
        g_assert_cmpint(report[11 + i], ==, (guint8)NAME[i]);
}

static void test_header_on_the_host(Pages *pages, G_GNUC_UNUSED gconstpointer data)
{
    copy_reader(pages);
    write_text(pages, "twice.c",
               "#include \"track.h\"\n#include \"track.h\"\n"
               "const char *kinds[] = {TRACK_NAMES_OF_KINDS};\n"
               "const uint8_t cells[] = {TRACK_PATTERNS_PAGE_LIST};\n");
    run(pages, HOST_COMPILER,
        "-std=c99 -pedantic -Wall -Wextra -Werror reader.c twice.c -o reader");
    run(pages, "./reader", "");
    g_autoptr(GBytes) report = read_file(pages, "report");
    assert_report(pages, g_bytes_get_data(report, NULL));
}

/* The game's own .nex, with the reader in place of the racer. */
static GBytes *nex_of_reader(const Pages *pages)
{
    g_autoptr(GBytes) code = read_file(pages, "reader.bin");
    g_assert_cmpuint(g_bytes_get_size(code), ==, NEX_BANK_SIZE);
    g_autoptr(GBytes) game = game_to_nex(pages->game);
    NexProgram program;
    g_assert_true(nex_read(game, &program, NULL));
    program.banks[ENGINE_BANK] = g_bytes_get_data(code, NULL);
    program.pc = 0x8000;
    program.sp = 0xBFF0;
    return nex_write(&program);
}

static void test_header_on_the_next(Pages *pages, G_GNUC_UNUSED gconstpointer data)
{
    copy_reader(pages);
    write_text(pages, "entry.c", "void start(void);\nvoid entry(void) { start(); }\n");
    run(pages, SDCC, "-mz80n --std-c11 --Werror -c entry.c");
    run(pages, SDCC, "-mz80n --std-c11 --Werror -c reader.c");
    run(pages, SDCC,
        "-mz80n --no-std-crt0 --code-loc 0x8000 --data-loc 0xA000 entry.rel reader.rel -o "
        "reader.ihx");
    run(pages, MAKEBIN, "-s 49152 -o 32768 reader.ihx reader.bin");

    g_autoptr(GBytes) nex = nex_of_reader(pages);
    g_autoptr(NextMachine) machine = next_machine_new(NULL);
    g_assert_true(next_machine_load_nex(machine, nex, NULL));
    for (int frame = 0; frame < 10; frame++)
        next_machine_run_frame(machine);
    gint16 report[128];
    for (guint i = 0; i < sizeof report; i++)
        ((guint8 *)report)[i] = next_machine_peek(machine, REPORT_ADDRESS + i);
    assert_report(pages, report);
}

static void test_names_stay_text(Pages *pages, G_GNUC_UNUSED gconstpointer data)
{
    g_autofree char *include = read_text(pages, "track.inc");
    g_assert_true(g_str_is_ascii(include));
    g_assert_nonnull(
        strstr(include, "DB \"C\", 195, 180, \"te \", 34, \"d'Or\", 34, \" \", 42, 47,"));
    g_assert_nonnull(strstr(include, "\nTRACK_KIND_CAFE EQU 0\nTRACK_KIND_CAFE_2 EQU 1\n"
                                     "TRACK_KIND__A__B____ EQU 2\n"));
    g_autofree char *csv = read_text(pages, "objects.csv");
    g_assert_true(g_pattern_match_simple("object,*\n0,3,*,2,\"'=a,\"\"b\"\"\n*/\"\n"
                                         "1,9,*,1,\"cafë\"\n2,30,-*,0,\"café\"\n",
                                         csv));
}

static void test_include_loads_the_same_pages(Pages *pages, G_GNUC_UNUSED gconstpointer data)
{
    g_autofree char *include = read_text(pages, "track.inc");
    const ArtRecord *art = &pages->game->courses->record.art;
    for (guint i = 0; i < pages->game->places[PART_CELLS].count; i++) {
        g_autofree char *line =
            g_strdup_printf("TRACK_INCBIN \"patterns.bin\", %u, %u\n", i, art->cell_pages[i]);
        g_assert_nonnull(strstr(include, line));
    }
    g_assert_true(g_pattern_match_simple(
        "*STRUCT TrackSegment\ncurve * WORD *\nwidth * BYTE *ASSERT TrackSegment == 8\n*",
        include));
}

static void test_surroundings(Pages *pages, G_GNUC_UNUSED gconstpointer data)
{
    g_autofree char *csv = read_text(pages, "surroundings.csv");
    g_assert_nonnull(strstr(csv, "\n39,\"grass\",\"grass\",asphalt,0,day,clear\n"
                                 "40,\"'=bog\",\"sand\",dirt,0,day,clear\n"));
    write_text(pages, "places.c",
               "#include <stdio.h>\n#include \"track.h\"\n"
               "TrackSurroundings all[41]; TrackGrounds page;\n"
               "int main(void) { const TrackSurroundings *s = all + 40;\n"
               "return !(fread(all, sizeof all, 1, fopen(\"surroundings.bin\", \"rb\")) &&\n"
               "fread(&page, sizeof page, 1, fopen(\"grounds.bin\", \"rb\")) &&\n"
               "s->left == TRACK_GROUND__BOG && s->right == TRACK_GROUND_SAND &&\n"
               "(s->sides & TRACK_BESIDE_MASK) == TRACK_BESIDE_WATER &&\n"
               "page.floors[s->look] == TRACK_PAVED_DIRT &&\n"
               "page.grounds[page.lefts[s->look]].bands[0].end > 0); }\n");
    run(pages, HOST_COMPILER, "-std=c99 places.c -o places");
    run(pages, "./places", "");

    /* The folder stays Chicane's own while the track loses its grounds and gets others. */
    g_autoptr(Game) plain = game_of_json("{'chicane': 2, 'sections': [{'length': 64}]}", NULL);
    g_assert_true(game_write_pages(plain, pages->folder, OUTPUT_DEFAULT, NULL));
    g_autofree char *manifest = read_text(pages, "manifest.json");
    g_assert_null(strstr(manifest, "surroundings.bin"));
    g_autoptr(GBytes) emptied = read_file(pages, "surroundings.bin");
    g_assert_cmpuint(g_bytes_get_size(emptied), ==, 0);
    g_autoptr(Game) icy =
        game_of_json("{'chicane': 2, 'sections': [{'length': 64, 'surface': 'ice'}]}", NULL);
    g_assert_true(game_write_pages(icy, pages->folder, OUTPUT_DEFAULT, NULL));
}

static guint count_files(const Pages *pages)
{
    g_autoptr(GDir) folder = g_dir_open(pages->folder, 0, NULL);
    guint count = 0;
    while (g_dir_read_name(folder))
        count++;
    return count;
}

static void test_failure_keeps_the_old_set(Pages *pages, G_GNUC_UNUSED gconstpointer data)
{
    g_autoptr(GBytes) before = read_file(pages, "segments.bin");
    guint n_files = count_files(pages);
    g_autofree char *blocked = path_in(pages, "track.inc");
    g_assert_cmpint(g_remove(blocked), ==, 0);
    g_assert_cmpint(g_mkdir(blocked, 0700), ==, 0);

    g_autoptr(Game) other =
        game_of_json("{\"chicane\": 1, \"sections\": [{\"length\": 64}]}", NULL);
    g_autoptr(GError) error = NULL;
    g_assert_false(game_write_pages(other, pages->folder, OUTPUT_DEFAULT, &error));
    g_assert_nonnull(strstr(error->message, "track.inc: cannot replace it"));
    g_autoptr(GBytes) kept = read_file(pages, "segments.bin");
    g_assert_true(g_bytes_equal(before, kept));
    g_assert_cmpuint(count_files(pages), ==, n_files);

    g_assert_cmpint(g_rmdir(blocked), ==, 0);
    g_assert_true(game_write_pages(other, pages->folder, OUTPUT_DEFAULT, NULL));
    g_autoptr(GBytes) replaced = read_file(pages, "segments.bin");
    g_assert_false(g_bytes_equal(before, replaced));
    g_assert_cmpuint(count_files(pages), ==, n_files);
}

static void add(const char *path, void (*test)(Pages *pages, gconstpointer data))
{
    g_test_add(path, Pages, NULL, set_up, test, tear_down);
}

static void test_light(Pages *pages, G_GNUC_UNUSED gconstpointer data)
{
    g_autoptr(Game) game = game_of_json(
        "{'chicane': 2, 'sections': [{'length': 64}, {'length': 64, 'light': 'fog'}]}", NULL);
    g_assert_true(game_write_pages(game, pages->folder, OUTPUT_DEFAULT, NULL));
    g_autofree char *manifest = read_text(pages, "manifest.json");
    g_assert_nonnull(strstr(manifest, "\"fog\""));
    write_text(pages, "light.c",
               "#include <stdio.h>\n#include \"track.h\"\n"
               "TrackSurroundings all[65]; char head[TRACK_LIGHT_MOODS];\n"
               "TrackMoodColour moods[2][TRACK_MOOD_COLOURS];\n"
               "int main(void) { FILE *light = fopen(\"light.bin\", \"rb\");\n"
               "return !(fread(all, sizeof all, 1, fopen(\"surroundings.bin\", \"rb\")) &&\n"
               "fread(head, sizeof head, 1, light) && fread(moods, sizeof moods, 1, light) &&\n"
               "(all[63].fade & TRACK_FADE_SHARE) && !(all[64].fade & TRACK_FADE_SHARE) &&\n"
               "moods[all[64].moods & 15][TRACK_MOOD_SKY].red_green == 055 << 2); }\n");
    run(pages, HOST_COMPILER, "-std=c99 light.c -o light");
    run(pages, "./light", "");
}

static void test_traffic(Pages *pages, G_GNUC_UNUSED gconstpointer data)
{
    g_autoptr(Game) game = game_of_json("{'chicane': 2, 'traffic': {'density': 100, 'oncoming': "
                                        "true}, 'sections': [{'length': 64}]}",
                                        NULL);
    g_assert_true(game_write_pages(game, pages->folder, OUTPUT_DEFAULT, NULL));
    write_text(pages, "traffic.c",
               "#include <stdio.h>\n#include \"track.h\"\n"
               "TrackWay way; TrackTraffic traffic;\n"
               "int main(void) { FILE *scene = fopen(\"scene.bin\", \"rb\");\n"
               "fseek(scene, TRACK_SCENE_TRAFFIC, SEEK_SET);\n"
               "return !(fread(&way, sizeof way, 1, fopen(\"ways.bin\", \"rb\")) &&\n"
               "fread(&traffic, sizeof traffic, 1, scene) && way.left == 6 &&\n"
               "((way.lanes[0] & 15) - TRACK_LANE_CENTRE) * TRACK_LANE_STEP * 16 == -288 &&\n"
               "traffic.ways_page == TRACK_WAYS_FIRST_PAGE && traffic.looks[2].nose); }\n");
    run(pages, HOST_COMPILER, "-std=c99 traffic.c -o traffic");
    run(pages, "./traffic", "");
}

static void test_walls(Pages *pages, G_GNUC_UNUSED gconstpointer data)
{
    g_autoptr(Game) game = game_of_json(
        "{'chicane': 2, 'sections': [{'length': 64, 'right': 'wall'},"
        "{'length': 64, 'tunnel': true}, {'length': 64, 'right': 'wall', 'light': 'night'}]}",
        NULL);
    g_assert_true(game_write_pages(game, pages->folder, OUTPUT_DEFAULT, NULL));
    write_text(
        pages, "walls.c",
        "#include <stdio.h>\n#include \"track.h\"\n"
        "TrackSurroundings all[129]; uint8_t walls[TRACK_WALLS_PAGES * 8192];\n"
        "int red(const TrackSurroundings *s, int away) {\n"
        "int material = walls[TRACK_WALLS_MATERIAL_OF_GROUND + s->right];\n"
        "int mood = walls[TRACK_WALLS_MOOD_BYTES] + 256 * walls[TRACK_WALLS_MOOD_BYTES + 1];\n"
        "return walls[TRACK_WALLS_MOODS + (s->moods & 15) * mood +\n"
        "(material - TRACK_MATERIAL_HILL) * TRACK_WALL_MATERIAL_BYTES +\n"
        "walls[TRACK_WALLS_LEVELS + away]] >> 5; }\n"
        "int main(void) {\n"
        "return !(fread(all, sizeof all, 1, fopen(\"surroundings.bin\", \"rb\")) &&\n"
        "fread(walls, sizeof walls, 1, fopen(\"walls.bin\", \"rb\")) &&\n"
        "all->sides >> TRACK_BESIDE_RIGHT_SHIFT == TRACK_BESIDE_WALL &&\n"
        "all[64].road & TRACK_IN_TUNNEL && red(all, 0) > red(all + 128, 0) &&\n"
        "red(all + 128, 0) > red(all + 128, 63) &&\n"
        "walls[TRACK_WALLS_HILL_LEFT] > walls[TRACK_WALLS_HILL_LEFT + 63]); }\n");
    run(pages, HOST_COMPILER, "-std=c99 walls.c -o walls");
    run(pages, "./walls", "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pages/records-have-no-gaps", test_records_have_no_gaps);
    add("/pages/same-bytes-as-the-nex", test_same_bytes_as_the_nex);
    add("/pages/header-on-the-host", test_header_on_the_host);
    add("/pages/header-on-the-next", test_header_on_the_next);
    add("/pages/include-loads-the-same-pages", test_include_loads_the_same_pages);
    add("/pages/surroundings", test_surroundings);
    add("/pages/light", test_light);
    add("/pages/walls", test_walls);
    add("/pages/traffic", test_traffic);
    add("/pages/names-stay-text", test_names_stay_text);
    add("/pages/failure-keeps-the-old-set", test_failure_keeps_the_old_set);
    return g_test_run();
}
