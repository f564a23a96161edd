/* The kinds of row that no track has, in a file of this test's own. */
#include "engine/base/record.h"

#include <string.h>

typedef struct {
    char *title;
    int mood; /* -1 unless given */
} Book;

typedef struct {
    GStrv owners, tags;
    char *motto;
    gboolean open;
    GArray *books;
} Shelf;

static const RecordTable book_table;

static void clear_book(gpointer book)
{
    record_clear(&book_table, book);
}

static const char *const moods[] = {"grim", "merry", NULL};

static const FieldSpec book_fields[] = {
    {ROW_TEXT("title", Book, title), .max = 20},
    {ROW_WORD("mood", Book, mood), .words = moods, .usual = -1},
    {0},
};
static const RecordTable book_table = {sizeof(Book), book_fields, .clear = clear_book};

static const FieldSpec sign_fields[] = {
    {ROW_TEXT("motto", Shelf, motto), .min = 1, .max = 20},
    {ROW_TEXTS("tags", Shelf, tags), .max = 5, .max_items = 2},
    {0},
};
static const RecordTable sign_table = {.fields = sign_fields};

static const FieldSpec shelf_fields[] = {
    {"shelf", FIELD_VERSION, .max = 1, .flags = FIELD_REQUIRED},
    {ROW_TEXTS("owners", Shelf, owners), .min = 1, .max = 8, .min_items = 1, .max_items = 2,
     .flags = FIELD_REQUIRED | FIELD_TRIMMED},
    {ROW_BOOLEAN("open", Shelf, open), .usual = TRUE},
    {"sign", FIELD_GROUP, .table = &sign_table},
    {ROW_LIST("books", Shelf, books), .table = &book_table, .max_items = 3},
    {0},
};
static const RecordTable shelf_table = {sizeof(Shelf), .fields = shelf_fields};

static const char full_text[] = "{\n"
                                "  \"shelf\": 1,\n"
                                "  \"owners\": [\n"
                                "    \"Ann\",\n"
                                "    \"Bo\"\n"
                                "  ],\n"
                                "  \"open\": false,\n"
                                "  \"sign\": {\"motto\": \"Read\", \"tags\": [\n"
                                "    \"old\"\n"
                                "  ]},\n"
                                "  \"books\": [\n"
                                "    {\"title\": \"One\", \"mood\": \"grim\"},\n"
                                "    {}\n"
                                "  ]\n"
                                "}\n";

static gboolean read_changed(Shelf *shelf, const char *old, const char *replacement, GError **error)
{
    g_autoptr(GString) text = g_string_new(full_text);
    g_assert_cmpuint(g_string_replace(text, old, replacement, 0), ==, 1);
    g_autoptr(json_t) json = field_parse(text->str, text->len, NULL);
    record_init(&shelf_table, shelf);
    return record_read(&shelf_table, json, shelf, error);
}

static void test_round_trip(void)
{
    Shelf shelf, copy;
    g_assert_true(read_changed(&shelf, "\"Ann\"", "\" Ann \"", NULL));
    g_assert_cmpint(g_array_index(shelf.books, Book, 1).mood, ==, -1);
    record_copy(&shelf_table, &copy, &shelf);
    g_assert_true(record_equal(&shelf_table, &copy, &shelf));
    record_clear(&shelf_table, &shelf);
    g_autofree char *text = record_to_text(&shelf_table, &copy);
    g_assert_cmpstr(text, ==, full_text);

    static const char *const changes[][2] = {
        {"Bo", "Cy"}, {"false", "null"}, {"Read", "Rest"}, {"old", "new"}, {"One", "Two"}};
    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_assert_true(read_changed(&shelf, changes[i][0], changes[i][1], NULL));
        g_assert_false(record_equal(&shelf_table, &copy, &shelf));
        record_clear(&shelf_table, &shelf);
    }
    record_clear(&shelf_table, &copy);
}

static void test_refusals(void)
{
    static const char *const cases[][3] = {
        {"\"Bo\"", "7", "owners[1]: expected text in quotes, but found a number"},
        {"\"Bo\"", "\" \"", "owners[1]: has 0 characters, but must have 1 to 8"},
        {"\"Bo\"", "\"Bo\", \"Cy\"", "owners: has 3 entries, but must have 1 to 2"},
        {"old", "ancient", "sign.tags[0]: has 7 characters, but must have 0 to 5"},
        {"\"old\"", "null", "sign.tags[0]: expected text in quotes, but found null"},
        {"motto", "moto", "sign: unknown key \"moto\"; the nearest known one is \"motto\""},
        {"grim", "gram", "books[0].mood: unknown word \"gram\"; the nearest known one is \"grim\""},
        {"{}", "[]", "books[1]: expected an object in { }, but found a list"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        Shelf shelf;
        g_autoptr(GError) error = NULL;
        g_assert_false(read_changed(&shelf, cases[i][0], cases[i][1], &error));
        g_assert_cmpstr(error->message, ==, cases[i][2]);
        record_clear(&shelf_table, &shelf);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/record/round-trip", test_round_trip);
    g_test_add_func("/record/refusals", test_refusals);
    return g_test_run();
}
