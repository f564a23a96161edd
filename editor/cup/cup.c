#include "editor/cup/cup.h"

#include "export/art/theme-file.h"
#include "export/game/lineup.h"

#include <gio/gio.h>

#define RESOURCE_SCHEME "resource://"

Cup *cup_from_list(const char *const *list)
{
    Cup *cup = g_new(Cup, 1);
    *cup = (Cup){g_strdup(list[0] ? list[0] : ""), g_ptr_array_new_with_free_func(g_free)};
    for (guint i = 1; list[0] && list[i] && i <= GAME_MAX_TRACKS; i++)
        g_ptr_array_add(cup->members, g_strdup(list[i]));
    return cup;
}

GStrv cup_to_list(const Cup *cup)
{
    g_autoptr(GStrvBuilder) list = g_strv_builder_new();
    g_strv_builder_add(list, cup->name);
    for (guint i = 0; i < cup->members->len; i++)
        g_strv_builder_add(list, cup->members->pdata[i]);
    return g_strv_builder_end(list);
}

Cup *cup_copy(const Cup *cup)
{
    g_auto(GStrv) list = cup_to_list(cup);
    return cup_from_list((const char *const *)list);
}

void cup_free(Cup *cup)
{
    g_free(cup->name);
    g_ptr_array_unref(cup->members);
    g_free(cup);
}

OpenTrack *open_track_new(EditorDocument *document)
{
    const char *path = editor_document_path(document);
    OpenTrack *open = g_new(OpenTrack, 1);
    open->member = path ? g_filename_to_uri(path, NULL, NULL) : g_strdup(CUP_OPEN_TRACK);
    open->track = track_copy(editor_document_track(document));
    open->folder = g_strdup(editor_document_folder(document));
    return open;
}

void open_track_free(OpenTrack *open)
{
    g_free(open->member);
    track_free(open->track);
    g_free(open->folder);
    g_free(open);
}

gboolean cup_member_is_open(const char *member, const OpenTrack *open)
{
    return g_str_equal(member, CUP_OPEN_TRACK) || g_str_equal(member, open->member);
}

char *cup_member_origin(const char *member, const OpenTrack *open)
{
    if (cup_member_is_open(member, open))
        return g_strdup("The open track");
    g_autofree char *path = g_filename_from_uri(member, NULL, NULL);
    return path ? g_filename_display_basename(path) : g_strdup("Comes with Chicane");
}

Track *cup_member_load(const char *member, const OpenTrack *open, GError **error)
{
    if (cup_member_is_open(member, open))
        return track_copy(open->track);
    if (g_str_has_prefix(member, RESOURCE_SCHEME)) {
        const char *resource = member + strlen(RESOURCE_SCHEME);
        return g_resources_get_info(resource, 0, NULL, NULL, error) ? track_from_template(resource)
                                                                    : NULL;
    }
    g_autofree char *path = g_filename_from_uri(member, NULL, error);
    return path ? track_load(path, error) : NULL;
}

static gboolean add_member(Lineup *lineup, const char *member, const OpenTrack *open,
                           GError **error)
{
    g_autoptr(Track) track = cup_member_load(member, open, error);
    if (!track)
        return FALSE;
    g_autofree char *path = g_filename_from_uri(member, NULL, NULL);
    g_autofree char *folder = path && !cup_member_is_open(member, open)
                                  ? theme_folder_of_track(path, track->theme)
                                  : g_strdup(open->folder);
    return lineup_add(lineup, track, folder, path ? path : track->name, error);
}

Game *cup_build(const Cup *cup, const OpenTrack *open, CupProgress progress, gpointer data,
                GError **error)
{
    g_autoptr(Lineup) lineup = lineup_new(build_load_theme);
    for (guint i = 0; i < cup->members->len; i++) {
        if (!add_member(lineup, cup->members->pdata[i], open, error) ||
            !progress(data, (i + 1.0) / (cup->members->len + 1)))
            return NULL;
    }
    return lineup_build(lineup, &(GameOptions){.name = cup->name[0] ? cup->name : NULL}, error);
}
