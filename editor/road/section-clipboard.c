#include "editor/road/section-clipboard.h"

#include "editor/road/section-commands.h"
#include "engine/track/excerpt.h"
#include "export/art/theme-ground.h"

#include <string.h>

#define KINDS_NAMED 4

void sections_copy(GtkWidget *panel)
{
    g_autoptr(Track) copy = copy_selected_sections(editor_panel_document(panel));
    g_autofree char *text = track_to_text(copy);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(panel), text);
}

void sections_cut(GtkWidget *panel)
{
    sections_copy(panel);
    command_remove_section(editor_panel_document(panel));
}

static void note_missing(GString *names, GHashTable *seen, const char *name)
{
    if (g_hash_table_add(seen, (gpointer)name) && g_hash_table_size(seen) <= KINDS_NAMED)
        g_string_append_printf(names, "%s%s", names->len ? ", " : "", name);
}

/* Returns the kinds and grounds that it took out, as a list to show. */
static char *remove_unknown(Track *track, const Theme *theme)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    GString *names = g_string_new(NULL);
    for (guint i = 0, index; i < track->sections->len; i++) {
        Section *section = track_section(track, i);
        for (guint j = section->placements->len; j-- > 0;) {
            const char *name = section_placement(section, j)->kind;
            if (theme_find_kind(theme, name, &index, NULL))
                continue;
            g_array_remove_index(section->placements, j);
            note_missing(names, seen, name);
        }
        const char **grounds[] = {&section->surroundings.left, &section->surroundings.right};
        for (gsize side = 0; side < G_N_ELEMENTS(grounds); side++) {
            if (theme_find_ground(theme, *grounds[side], &index, NULL))
                continue;
            note_missing(names, seen, *grounds[side]);
            *grounds[side] = g_intern_static_string(GROUND_DEFAULT);
        }
    }
    if (g_hash_table_size(seen) > KINDS_NAMED)
        g_string_append(names, " and others");
    return g_string_free(names, FALSE);
}

static void paste_text(EditorDocument *document, const char *text)
{
    if (!text || !strstr(text, "{") || strlen(text) > TRACK_MAX_FILE_SIZE) {
        editor_document_notice(document, "Cannot paste: the clipboard holds no sections of road");
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(Track) pasted = track_parse_excerpt(text, strlen(text), &error);
    if (!pasted) {
        editor_document_notice(document, "Cannot paste: the clipboard is not a track: %s",
                               error->message);
        return;
    }
    /* Within one theme nothing is dropped, so that cut and paste is safe while its art is away. */
    g_autofree char *missing = g_str_equal(pasted->theme, editor_document_track(document)->theme)
                                   ? g_strdup("")
                                   : remove_unknown(pasted, editor_document_theme(document));
    if (command_insert_sections(document, pasted, "paste") && missing[0])
        editor_document_notice(document, "Pasted without what this theme lacks: %s", missing);
}

static void on_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(EditorDocument) document = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    paste_text(document, text);
}

void sections_paste(GtkWidget *panel)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(panel), NULL, on_read,
                                  g_object_ref(editor_panel_document(panel)));
}
