#include "tests/track/random-track.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <string.h>

static const char clean_text[] =
    "{\n"
    "  \"chicane\": 2,\n"
    "  \"name\": \"Côte\",\n"
    "  \"theme\": \"coast\",\n"
    "  \"laps\": 2,\n"
    "  \"rivals\": 5,\n"
    "  \"skill\": 85,\n"
    "  \"stage\": {\"time\": 25},\n"
    "  \"undulation\": [{\"amplitude\": 40, \"period\": 38.5}],\n"
    "  \"sections\": [\n"
    "    {\"length\": 120},\n"
    "    {\"length\": 60, \"curve\": 2.1, \"grade\": -6, \"ease\": 15, \"objects\": [\n"
    "      {\"kind\": \"chevron\", \"at\": 5, \"side\": \"left\", \"every\": 6, \"count\": 8},\n"
    "      {\"kind\": \"tree\", \"at\": 0, \"side\": \"both\", \"offset\": 120, \"mirror\": true}\n"
    "    ]},\n"
    "    {\"length\": 80, \"lanes\": 3, \"checkpoint\": 12}\n"
    "  ]\n"
    "}\n";

static Track *parse(const char *text)
{
    g_autoptr(GError) error = NULL;
    Track *track = track_parse(text, strlen(text), &error);
    g_assert_no_error(error);
    return track;
}

static char *clean_text_with(const char *old, const char *replacement)
{
    GString *text = g_string_new(clean_text);
    g_assert_cmpuint(g_string_replace(text, old, replacement, 0), >, 0);
    return g_string_free(text, FALSE);
}

static void assert_message_has(const GError *error, const char *part)
{
    g_assert_nonnull(error);
    if (!strstr(error->message, part))
        g_error("\"%s\" lacks \"%s\"", error->message, part);
}

static void test_layout(void)
{
    g_autoptr(Track) track = parse(clean_text);
    g_assert_cmpfloat(track_section(track, 1)->curve, ==, 2.1);
    g_assert_cmpint(track->rivals, ==, 5);
    g_assert_cmpint(track->skill, ==, 85);
    g_assert_cmpint(track->stage_time, ==, 25);
    g_assert_cmpint(track_section(track, 2)->checkpoint, ==, 12);
    g_assert_cmpuint(track_n_segments(track), ==, 260);
    g_assert_cmpuint(track_n_objects(track), ==, 10);
    g_autofree char *text = track_to_text(track);
    g_assert_cmpstr(text, ==, clean_text);
}

static void test_defaults(void)
{
    g_autoptr(Track) track = parse(
        "{\"chicane\": 1, \"sections\": [{\"length\": 66, \"objects\": [{\"kind\": \"rock\"}]}]}");
    const Section *section = track_section(track, 0);
    const Placement *rock = section_placement(section, 0);
    g_assert_cmpstr(track->theme, ==, "coast");
    g_assert_cmpuint(track->n_waves, ==, 0);
    g_assert_cmpint(track->rivals, ==, 0);
    g_assert_cmpint(track->skill, ==, 70);
    g_assert_cmpint(track->stage_time, ==, 0);
    g_assert_cmpint(section->checkpoint, ==, 0);
    g_assert_cmpint(section->lanes, ==, 4);
    g_assert_cmpint(section_ease(section), ==, 16);
    g_assert_cmpint(rock->side, ==, SIDE_RIGHT);
    g_assert_cmpint(rock->count, ==, 1);
}

static void test_round_trips(void)
{
    for (guint32 seed = 0; seed < 300; seed++) {
        g_autoptr(Track) track = random_track(seed);
        g_autofree char *text = track_to_text(track);
        g_autoptr(Track) reread = parse(text);
        g_assert_true(track_equal(track, reread));

        g_autoptr(Track) copy = track_copy(reread);
        guint last = copy->sections->len - 1;
        track_move_section(copy, 0, last);
        track_move_section(copy, last, 0);
        g_autofree char *again = track_to_text(copy);
        g_assert_cmpstr(again, ==, text);

        section_add_placement(track_section(copy, last), "tree");
        g_assert_false(track_equal(copy, track));
        g_assert_true(track_equal(reread, track));
    }
}

static void test_other_spellings(void)
{
    static const char *const changes[][2] = {
        {"{\n  \"chicane\"", "\xef\xbb\xbf{\"chicane\""},
        {"\"chicane\": 2", "\"chicane\": 1"},
        {"\n", "\r\n"},
        {"\"length\"", "\"Length\""},
        {"\"left\"", "\"LEFT \""},
        {"\"tree\"", "\" Tree\""},
        {": 60", ": 60.0"},
        {"\"coast\"", "\" coast \""},
        {": 120}", ": 1.2e2, \"curve\": null, \"objects\": []}"},
        {"ô", "\\u00f4"},
    };
    g_autoptr(Track) clean = parse(clean_text);
    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autofree char *text = clean_text_with(changes[i][0], changes[i][1]);
        g_autoptr(Track) track = parse(text);
        g_assert_true(track_equal(track, clean));
    }
}

static void test_refusals(void)
{
    static const char *const cases[][3] = {
        {"2.1", "6.5", "sections[1].curve: 6.5 is outside the range -6 to 6"},
        {"2.1", "\"2,1\"", "sections[1].curve: expected a number, but found text"},
        {"2.1", "2,1", "line 12, column"},
        {": 60", ": 60.5", "sections[1].length: 60.5 is not a whole number"},
        {": 60", ": 99999999999999999999", "sections[1].length: 1e+20 is outside"},
        {": 60", ": 8000", "sections: a lap must have 64 to 8192 segments, not 8200"},
        {": 15", ": 31", "sections[1].ease: 31 is outside the range 0 to 30"},
        {"\"at\": 5", "\"at\": 60", "sections[1].objects[0].at: 60 is outside"},
        {"\"count\": 8", "\"count\": 16000", "at most 16000 objects, not 16002"},
        {"\"grade\"", "\"garde\"",
         "sections[1]: unknown key \"garde\"; the nearest known one is \"grade\""},
        {"\"grade\"", "\"Curve\"", "sections[1]: the key \"Curve\" is given twice"},
        {"\"left\"", "\"lft\"", "objects[0].side: unknown word \"lft\"; the nearest known one is"},
        {"\"kind\": \"tree\", ", "", "sections[1].objects[1].kind: is required"},
        {"\"tree\"", "\"\"", "sections[1].objects[1].kind: has 0 characters"},
        {"{\"length\": 120}", "null", "sections[0]: expected an object"},
        {"\"chicane\": 2", "\"chicane\": 3, \"rain\": 1", "format version 3 is newer"},
        {"\"chicane\": 2,", "", "chicane: is required"},
        {": 40", ": 400", "undulation[0].amplitude: a wave of period 38.5 is too steep"},
        {"\"rivals\": 5", "\"rivals\": 8", "rivals: 8 is outside the range 0 to 7"},
        {": 85", ": 0", "skill: 0 is outside the range 1 to 100"},
        {": 25}", ": 4}", "stage.time: 4 is outside the range 5 to 999"},
        {"\"time\": 25", "", "stage.time: is required"},
        {"{\"time\": 25}", "25", "stage: expected an object"},
        {": 12}", ": 251}", "sections[2].checkpoint: 251 is outside the range 1 to 250"},
        {"ô", "\xf4", "save the file as UTF-8"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = clean_text_with(cases[i][0], cases[i][1]);
        g_autoptr(GError) error = NULL;
        g_assert_null(track_parse(text, strlen(text), &error));
        assert_message_has(error, cases[i][2]);
    }
}

static void test_every_truncation(void)
{
    for (gsize length = 0; length < strlen(clean_text) - 1; length++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(track_parse(clean_text, length, &error));
        assert_message_has(error, "line ");
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
    }
}

static void assert_load_fails(const char *path, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(track_load(path, &error));
    assert_message_has(error, path);
    assert_message_has(error, cause);
}

static void test_files(void)
{
    g_autofree char *folder = g_dir_make_tmp("chicane-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "a.chicane", NULL);
    assert_load_fails(path, g_strerror(ENOENT));
    assert_load_fails(folder, g_strerror(EISDIR));

    g_autofree char *huge = g_strnfill(TRACK_MAX_FILE_SIZE + 1, '[');
    g_assert_true(g_file_set_contents(path, huge, -1, NULL));
    assert_load_fails(path, "larger than the limit");
    g_assert_true(g_file_set_contents(path, huge, TRACK_MAX_FILE_SIZE, NULL));
    assert_load_fails(path, "depth");

    g_autoptr(Track) track = parse(clean_text);
    g_assert_true(track_save(track, path, OUTPUT_DEFAULT, NULL));
    g_autoptr(Track) invalid = track_copy(track);
    track_section(invalid, 2)->grade = 26;
    g_autoptr(GError) error = NULL;
    g_assert_false(track_save(invalid, path, OUTPUT_DEFAULT, &error));
    assert_message_has(error, "a.chicane: sections[2].grade: 26");
    g_autoptr(Track) loaded = track_load(path, NULL);
    g_assert_true(track_equal(loaded, track));

    g_assert_cmpint(g_remove(path), ==, 0);
    g_assert_cmpint(g_rmdir(folder), ==, 0);
    g_assert_false(track_save(track, path, OUTPUT_DEFAULT, NULL));
}

int main(int argc, char **argv)
{
    /* The user's own, so that a run in a locale with decimal commas checks that too. */
    setlocale(LC_ALL, "");
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/track/layout", test_layout);
    g_test_add_func("/track/defaults", test_defaults);
    g_test_add_func("/track/round-trips", test_round_trips);
    g_test_add_func("/track/other-spellings", test_other_spellings);
    g_test_add_func("/track/refusals", test_refusals);
    g_test_add_func("/track/every-truncation", test_every_truncation);
    g_test_add_func("/track/files", test_files);
    return g_test_run();
}
