#include "tests/editor/support/documents.h"

#include "editor/document/settings.h"
#include "tests/scratch.h"

char *text_of(EditorDocument *document)
{
    return track_to_text(editor_document_track(document));
}

void assert_text(EditorDocument *document, const char *expected)
{
    g_autofree char *text = text_of(document);
    g_assert_cmpstr(text, ==, expected);
}

void rename_track(EditorDocument *document, const char *name)
{
    setting_set_text(setting_find("name"), document, name, TRUE);
}

guint travel_to_end(EditorDocument *document, HistoryDirection direction)
{
    guint steps = 0;
    for (; editor_document_history_label(document, direction); steps++)
        editor_document_travel(document, direction);
    return steps;
}

const char *write_track(const char *file, const char *name, const char *theme, const char *kind)
{
    g_autofree char *text =
        g_strdup_printf("{\"chicane\": 1, \"name\": \"%s\", \"theme\": \"%s\", \"sections\": [\n"
                        "{\"length\": 99, \"objects\": [{\"kind\": \"tree\", \"at\": 5},\n"
                        "{\"kind\": \"%s\", \"at\": 9, \"side\": \"both\"}]}]}",
                        name, theme, kind);
    return scratch_write(file, text);
}

const char *name_in_file(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Track) track = track_load(path, &error);
    g_assert_no_error(error);
    return g_intern_string(track->name);
}
