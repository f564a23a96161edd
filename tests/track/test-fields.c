/* Goes through every row of the tables, so that a new key is tested by being there. */
#include "engine/track/excerpt.h"
#include "engine/track/section-ops.h"
#include "engine/track/track-fields.h"

#include <string.h>

typedef struct {
    const RecordTable *table;
    const FieldSpec *field;
    const char *place; /* in the file, up to its key */
} Row;

static Track *new_sample(void)
{
    static const char text[] =
        "{\"chicane\": 2, \"stage\": {\"time\": 30},"
        " \"undulation\": [{\"amplitude\": 8, \"period\": 30}], \"sections\": ["
        "{\"length\": 80}, {\"length\": 40, \"objects\": [{\"kind\": \"tree\"}]}]}";
    return track_parse(text, strlen(text), NULL);
}

static gpointer record_of(const Row *row, Track *track)
{
    Section *section = track_section(track, 1);
    if (row->table == &section_table)
        return section;
    if (row->table == &placement_table)
        return section_placement(section, 0);
    return row->table == &wave_table ? (gpointer)track->waves : track;
}

static gboolean is_number(const FieldSpec *field)
{
    return field->type == FIELD_WHOLE || field->type == FIELD_NUMBER || field->type == FIELD_WORD;
}

static double max_of(const Row *row, Track *track)
{
    gconstpointer section = track_section(track, 1);
    return record_field_max(row->field, record_of(row, track),
                            row->table == &placement_table ? section : track);
}

static void change_custom(const FieldSpec *field, Track *track)
{
    if (field->custom == &look_colours)
        track->look.paints[PAINT_SKY] = (Shades){2, {0x102030, 0x405060}};
    else if (field->custom == &look_sizes)
        look_set_size(&track->look, "tree", 150, NULL);
    else if (field->custom == &look_effects)
        look_set_effect(&track->look, "tree", KIND_KNOCK, NULL);
}

/* To another valid value. */
static void change(const Row *row, Track *track)
{
    const FieldSpec *field = row->field;
    gpointer record = record_of(row, track);
    if (is_number(field) || field->type == FIELD_BOOLEAN) {
        double value = record_number(field, record), step = field->type == FIELD_NUMBER ? 0.25 : 1;
        value += value + step <= max_of(row, track) ? step : -step;
        record_set_number(field, record, MAX(value, field->min));
    } else if (field->type == FIELD_TEXT || field->type == FIELD_NAME) {
        record_set_text(field, record, "ž \"q\" \\");
    } else if (field->type == FIELD_CUSTOM) {
        change_custom(field, track);
    } else if (field->table == &section_table) {
        track_insert_section(track, track->sections->len, 5);
    } else {
        record_reset_field(field, record);
    }
}

static void test_is_kept(gconstpointer data)
{
    const Row *row = data;
    g_autoptr(Track) sample = new_sample();
    g_autoptr(Track) changed = track_copy(sample);
    change(row, changed);
    g_assert_false(track_equal(changed, sample));
    g_autoptr(Track) untouched = new_sample();
    g_assert_true(track_equal(sample, untouched));

    g_autoptr(Track) copy = track_copy(changed);
    g_autofree char *text = track_to_text(copy);
    g_autoptr(GError) error = NULL;
    g_autoptr(Track) reread = track_parse(text, strlen(text), &error);
    g_assert_no_error(error);
    g_assert_true(track_equal(reread, changed));
}

static void test_limits(gconstpointer data)
{
    const Row *row = data;
    const FieldSpec *field = row->field;
    g_autofree char *place = g_strconcat(row->place, field->key, ": ", NULL);
    for (int above = 0; above < 2; above++) {
        g_autoptr(Track) track = new_sample();
        gpointer record = record_of(row, track);
        if (is_number(field)) {
            record_set_number(field, record, above ? max_of(row, track) + 1 : field->min - 2);
        } else {
            g_autofree char *text = above ? g_strnfill((gsize)field->max + 1, 'x') : NULL;
            record_set_text(field, record, above ? text : "\xff");
        }
        g_autoptr(GError) error = NULL;
        g_assert_false(track_validate(track, &error));
        g_assert_true(g_str_has_prefix(error->message, place));
        if (!above || field->type == FIELD_WORD)
            continue;
        g_autofree char *text = track_to_text(track);
        g_autoptr(GError) read_error = NULL;
        g_assert_null(track_parse(text, strlen(text), &read_error));
        g_assert_cmpstr(read_error->message, ==, error->message);
    }
}

/* The clipboard holds a track of the copied sections, however short. */
static void test_excerpt(gconstpointer data)
{
    g_autoptr(Track) track = new_sample();
    change(data, track);
    g_array_remove_index(track->sections, 0);
    g_autofree char *text = track_to_text(track);
    g_autoptr(Track) pasted = track_parse_excerpt(text, strlen(text), NULL);
    g_assert_true(track_equal(pasted, track));
}

static void test_split_and_join(gconstpointer data)
{
    const Row *row = data;
    const FieldSpec *field = row->field;
    g_autoptr(Track) whole = new_sample();
    change(row, whole);
    g_autoptr(Track) track = track_copy(whole);
    g_assert_true(track_split_section(track, 1, 15, NULL));
    const Section *first = track_section(track, 1), *second = track_section(track, 2);
    g_assert_true(record_field_equal(field, first, track_section(whole, 1)));
    g_assert_true(field->flags & FIELD_AT_START ? record_field_is_usual(field, second)
                                                : record_field_equal(field, first, second));
    g_assert_true(track_join_sections(track, 1, NULL));
    g_assert_true(track_equal(track, whole));

    /* The section before lacks it: a join either keeps it or is refused. */
    g_autoptr(GError) error = NULL;
    if (track_join_sections(track, 0, &error))
        g_assert_true(record_field_equal(field, track_section(track, 0), track_section(whole, 1)));
    else
        g_assert_true(track_equal(track, whole));
}

/* Two objects that would make one row stay apart if they differ in anything. */
static void test_rows_join(gconstpointer data)
{
    const Row *row = data;
    for (guint differ = 0; differ < 2; differ++) {
        g_autoptr(Track) track = new_sample();
        Section *before = track_section(track, 0);
        section_add_placement(before, "tree")->at = before->length - 1;
        if (differ)
            change(row, track);
        g_assert_true(track_join_sections(track, 0, NULL));
        gboolean apart = differ && !g_str_equal(row->field->key, "count");
        g_assert_cmpuint(track_section(track, 0)->placements->len, ==, apart ? 2 : 1);
    }
}

#if __has_builtin(__builtin_clear_padding)
static void cross_off(const RecordTable *table, guint8 *bytes)
{
    for (const FieldSpec *field = table->fields; field->key; field++) {
        memset(bytes + field->offset, 0, field->size);
        if (field->type == FIELD_ARRAY)
            memset(bytes + field->count_offset, 0, sizeof(guint));
        else if (field->type == FIELD_GROUP)
            cross_off(field->table, bytes);
    }
}

/* GCC 12 loses its place after a long array, which is why a Track ends in its Look. */
#define ASSERT_COVERED(Type, table)                                                                \
    G_STMT_START                                                                                   \
    {                                                                                              \
        Type record;                                                                               \
        memset(&record, 0xff, sizeof record);                                                      \
        __builtin_clear_padding(&record);                                                          \
        cross_off(&(table), (guint8 *)&record);                                                    \
        for (gsize i = 0; i < sizeof record; i++)                                                  \
            if (((guint8 *)&record)[i])                                                            \
                g_error("the member at byte %" G_GSIZE_FORMAT " of %s has no row", i, #Type);      \
    }                                                                                              \
    G_STMT_END
#endif

static void test_every_member_has_a_row(void)
{
#if __has_builtin(__builtin_clear_padding)
    ASSERT_COVERED(Track, track_table);
    ASSERT_COVERED(Wave, wave_table);
    ASSERT_COVERED(Section, section_table);
    ASSERT_COVERED(Placement, placement_table);
#else
    g_test_skip("this compiler cannot tell padding from members");
#endif
}

static void test_manual(gconstpointer data)
{
    const Row *row = data;
    g_autofree char *manual = NULL;
    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "docs", "track-format.md", NULL), &manual, NULL, NULL));
    g_autofree char *key = g_strdup_printf("`%s`", row->field->key);
    g_assert_nonnull(strstr(manual, key));
}

static void add_test(const char *name, const Row *row, GTestDataFunc test)
{
    g_autofree char *path = g_strdup_printf("/fields/%s%s/%s", row->place, row->field->key, name);
    g_test_add_data_func_full(path, g_memdup2(row, sizeof *row), test, g_free);
}

static void add_tests(const RecordTable *table, const FieldSpec *fields, const char *place)
{
    for (const FieldSpec *field = fields; field->key; field++) {
        const Row row = {table, field, place};
        add_test("manual", &row, test_manual);
        if (field->type == FIELD_GROUP) {
            g_autofree char *inner = g_strconcat(place, field->key, ".", NULL);
            add_tests(table, field->table->fields, g_intern_string(inner));
        } else if (field->type != FIELD_VERSION) {
            add_test("kept", &row, test_is_kept);
        }
        if (is_number(field) || field->type == FIELD_TEXT || field->type == FIELD_NAME)
            add_test("limits", &row, test_limits);
        if (table == &section_table || table == &placement_table)
            add_test("excerpt", &row, test_excerpt);
        if (table == &section_table && !(field->flags & FIELD_RESHAPED))
            add_test("split-and-join", &row, test_split_and_join);
        if (table == &placement_table)
            add_test("rows-join", &row, test_rows_join);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fields/every-member-has-a-row", test_every_member_has_a_row);
    add_tests(&track_table, track_table.fields, "");
    add_tests(&wave_table, wave_table.fields, "undulation[0].");
    add_tests(&section_table, section_table.fields, "sections[1].");
    add_tests(&placement_table, placement_table.fields, "sections[1].objects[0].");
    return g_test_run();
}
