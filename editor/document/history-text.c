#include "editor/document/history-text.h"

#include "engine/track/track-fields.h"

GPtrArray *section_texts_new(const Track *track, const Track *earlier,
                             const GPtrArray *earlier_texts)
{
    GPtrArray *texts = g_ptr_array_new_with_free_func((GDestroyNotify)g_ref_string_release);
    for (guint i = 0; i < track->sections->len; i++) {
        const Section *section = track_section(track, i);
        if (earlier && i < earlier->sections->len &&
            record_equal(&section_table, section, track_section(earlier, i))) {
            g_ptr_array_add(texts, g_ref_string_acquire(earlier_texts->pdata[i]));
        } else {
            g_autofree char *text = record_to_text(&section_table, section);
            g_ptr_array_add(texts, g_ref_string_new(text));
        }
    }
    return texts;
}

char *history_text_new(const Track *track, const GPtrArray *section_texts, guint theme_number)
{
    g_autofree char *number = g_strdup_printf("%u", theme_number);
    g_autoptr(GArray) no_sections = g_array_new(FALSE, FALSE, sizeof(Section));
    Track bare = *track;
    bare.theme = number;
    bare.sections = no_sections;
    g_autofree char *frame = track_to_text(&bare);
    /* The sections are the last key. */
    const char *tail = strrchr(frame, ']');
    GString *text = g_string_new_len(frame, tail - frame);
    for (guint i = 0; i < section_texts->len; i++) {
        g_string_append(text, i ? "," : "");
        g_string_append(text, section_texts->pdata[i]);
    }
    return g_string_free(g_string_append(text, tail), FALSE);
}
