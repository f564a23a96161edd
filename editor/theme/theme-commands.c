#include "editor/theme/theme-commands.h"

#include "export/art/baked.h"

#include <math.h>

static const char *kind_of_nearest_size(const Theme *theme, const BakedKind *wanted)
{
    const BakedArt *art = theme_baked_art(theme);
    guint nearest = 0;
    double least = INFINITY;
    for (guint i = 0; i < art->n_kinds; i++) {
        const BakedKind *kind = &art->kinds[i];
        double unlike = fabs(log((double)kind->width / wanted->width)) +
                        fabs(log((double)kind->height / wanted->height)) +
                        (kind->spans_road != wanted->spans_road ? 100 : 0);
        if (unlike < least) {
            least = unlike;
            nearest = i;
        }
    }
    return theme_kind_name(theme, nearest);
}

/* Returns how many placements it changed. */
static guint replace_missing_kinds(Track *track, const Theme *old, const Theme *theme)
{
    guint n_replaced = 0;
    for (guint i = 0; i < track->sections->len; i++) {
        const Section *section = track_section(track, i);
        for (guint j = 0; j < section->placements->len; j++) {
            Placement *placement = section_placement(section, j);
            guint kind = 0;
            if (theme_find_kind(theme, placement->kind, &kind, NULL) ||
                !theme_find_kind(old, placement->kind, &kind, NULL))
                continue;
            placement_set_kind(placement,
                               kind_of_nearest_size(theme, &theme_baked_art(old)->kinds[kind]));
            n_replaced++;
        }
    }
    return n_replaced;
}

void command_set_theme(EditorDocument *document, const char *name)
{
    Edit edit = editor_document_begin(document, "change the theme", FALSE);
    g_free(edit.track->theme);
    edit.track->theme = g_strdup(name);
    /* If the theme does not load, the commit says why. */
    g_autoptr(Theme) theme = editor_document_find_theme(document, name, NULL);
    guint n_replaced =
        theme ? replace_missing_kinds(edit.track, editor_document_theme(document), theme) : 0;
    if (editor_document_commit(document, edit) && n_replaced)
        editor_document_notice(document, "%u %s changed kind to suit this theme", n_replaced,
                               n_replaced == 1 ? "placement" : "placements");
}
