#include "export/game/screen-texts.h"

#include "export/game/lettering.h"

static const char *const drivers[MAX_CARS] = {"YOU",  "VORTEX", "NITRO", "COMET",
                                              "APEX", "BLAZE",  "ROGUE", "ZIGZAG"};

const char *screen_texts_stock_rival(guint rival)
{
    return drivers[1 + rival];
}

static void add_paragraph(GPtrArray *lines, const char *text, guint letters)
{
    g_autofree char *spelt = lettering_of(text, TEXT_PARAGRAPH);
    lettering_wrap(lines, spelt, letters);
}

static void add_paragraphs(GPtrArray *lines, GStrv texts, const char *usual, guint letters)
{
    if (!texts || !*texts)
        add_paragraph(lines, usual, letters);
    for (; texts && *texts; texts++)
        add_paragraph(lines, *texts, letters);
}

static GPtrArray *credits_of(const char *name, const GameFile *file)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    add_paragraph(lines, name, CREDIT_LENGTH);
    if (file && *file->author) {
        g_autofree char *byline = g_strconcat("by ", file->author, NULL);
        add_paragraph(lines, byline, CREDIT_LENGTH);
    }
    add_paragraph(lines, "", CREDIT_LENGTH);
    add_paragraphs(lines, file ? file->credits : NULL, "Thanks for playing", CREDIT_LENGTH);
    return lines;
}

static GPtrArray *ending_of(const GameFile *file)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    if (file)
        add_paragraphs(lines, file->ending_text, "The road is yours", STRIP_LETTERS);
    return lines;
}

/* Takes the lines. */
static TextLines store_lines(GByteArray *texts, GPtrArray *lines, guint most)
{
    TextLines stored = {.offset = sizeof(ScreenData) + texts->len, .count = MIN(lines->len, most)};
    for (guint i = 0; i < stored.count; i++)
        g_byte_array_append(texts, lines->pdata[i], strlen(lines->pdata[i]) + 1);
    g_ptr_array_unref(lines);
    return stored;
}

GByteArray *screen_texts_write(ScreenData *data, const char *title, const GameFile *file)
{
    guint n_named = file ? g_strv_length(file->rivals) : 0;
    for (guint car = 0; car < MAX_CARS; car++) {
        g_autofree char *name =
            lettering_of(car > 0 && car <= n_named ? file->rivals[car - 1] : "", TEXT_RIVAL);
        g_strlcpy(data->drivers[car], *name ? name : drivers[car], sizeof data->drivers[car]);
    }
    g_autofree char *author = lettering_of(file ? file->author : "", TEXT_AUTHOR);
    if (*author)
        g_snprintf(data->author, sizeof data->author, "BY %s", author);

    GByteArray *texts = g_byte_array_new();
    data->credits = store_lines(texts, credits_of(title, file), MAX_CREDITS);
    data->ending_text = store_lines(texts, ending_of(file), MAX_ENDING_LINES);
    return texts;
}

/* Takes the lines. */
static char *problem_of(GPtrArray *lines, guint most)
{
    guint count = lines->len;
    g_ptr_array_unref(lines);
    return count <= most ? NULL
                         : g_strdup_printf("it wraps to %u lines, and only %u show", count, most);
}

char *screen_texts_credits_problem(const char *name, const GameFile *file)
{
    return problem_of(credits_of(name, file), MAX_CREDITS);
}

guint screen_texts_credits_page(const char *name, const GameFile *file, guint line)
{
    g_autoptr(GPtrArray) whole = credits_of(name, file),
                         rest = g_ptr_array_new_with_free_func(g_free);
    add_paragraphs(rest, file->credits + MIN(line, g_strv_length(file->credits)), "",
                   CREDIT_LENGTH);
    return MIN(whole->len - rest->len, MAX_CREDITS - 1) / CREDITS_PER_PAGE;
}

char *screen_texts_ending_problem(const GameFile *file)
{
    return problem_of(ending_of(file), MAX_ENDING_LINES);
}
