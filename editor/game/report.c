#include "editor/game/report.h"

#include "editor/document/files-state.h"
#include "engine/base/path.h"
#include "engine/racer/screens/data.h"

#include <string.h>

typedef struct {
    Report *report;
    const Report *earlier;
    const char *folder;
    GameFile *usable; /* less and less of the file, until it builds */
} Survey;

Asset *report_asset(const Report *report, const char *name)
{
    return report ? g_hash_table_lookup(report->assets, name) : NULL;
}

const char *report_problem(const Report *report, const char *name)
{
    return report ? g_hash_table_lookup(report->problems, name) : NULL;
}

const GPtrArray *report_car_looks(const Report *report, const GameFile *file, guint car)
{
    const GameFile *built = report && report->project ? project_file(report->project) : NULL;
    Slot art = {SLOT_CAR_IMAGE, .car = car};
    if (!built || !slot_record(built, art) || !slot_record(file, art) ||
        !g_str_equal(slot_text(built, art), slot_text(file, art)))
        return NULL;
    return project_car_looks(report->project, car);
}

static void look_at(char **name, gpointer data)
{
    Survey *survey = data;
    if (report_asset(survey->report, *name))
        return;
    g_autofree char *path = path_resolve(survey->folder, *name);
    Asset *asset = asset_load(path, report_asset(survey->earlier, *name));
    g_hash_table_insert(survey->report->assets, g_strdup(*name), asset);
    if (asset->is_missing)
        g_ptr_array_add(survey->report->missing, g_strdup(*name));
}

/* The row says which place and file it is. */
static char *cause_of(const char *message, const char *name)
{
    g_autofree char *base = g_path_get_basename(name), *ending = g_strconcat(base, ": ", NULL);
    const char *found = strstr(message, ending);
    return g_utf8_make_valid(found ? found + strlen(ending) : message, -1);
}

/* The build's errors start with a track's path, and not with its place. */
static gboolean is_blamed(const Survey *survey, Slot slot, const char *message)
{
    g_autofree char *path = path_resolve(survey->folder, slot_text(survey->usable, slot));
    g_autofree char *shown = g_filename_display_name(path), *label = g_strconcat(shown, ": ", NULL);
    return slot_is_blamed(slot, message) ||
           (g_str_equal(slot.key, SLOT_TRACKS) && g_str_has_prefix(message, label));
}

/* FALSE unless the message is about a file. */
static gboolean find_blamed(const Survey *survey, const char *message, Slot *slot)
{
    for (const FileUse *use = file_uses; use->key; use++) {
        for (guint i = 0; i < GAME_MAX_TRACKS; i++) {
            *slot = (Slot){use->key, .car = i, .item = i};
            if (*slot_text(survey->usable, *slot) && is_blamed(survey, *slot, message))
                return TRUE;
        }
    }
    return FALSE;
}

static gboolean leave_out(Survey *survey, const char *message)
{
    Slot slot;
    if (!find_blamed(survey, message, &slot))
        return FALSE;
    const char *name = slot_text(survey->usable, slot);
    g_hash_table_insert(survey->report->problems, g_strdup(name), cause_of(message, name));
    slot_set_text(survey->usable, slot, "");
    return TRUE;
}

static void keep_first_track(GameFile *file)
{
    while (file->tracks[1])
        slot_set_text(file, (Slot){SLOT_TRACKS, .item = 1}, "");
}

static gboolean build(Survey *survey, Showing showing, GError **error)
{
    static const guint screens[N_VIEWS] = {
        [VIEW_TITLE] = ONLY_TITLE,   [VIEW_CARS] = ONLY_GARAGE,
        [VIEW_MENU] = ONLY_MENU,     [VIEW_STANDINGS] = ONLY_STANDINGS,
        [VIEW_ENDING] = ONLY_ENDING, [VIEW_CREDITS] = ONLY_CREDITS,
    };
    const Report *earlier = survey->earlier;
    g_autoptr(Project) project = project_load(survey->usable, survey->folder, asset_load_theme,
                                              earlier ? earlier->project : NULL, error);
    GameOptions options = {.earlier = earlier ? earlier->game : NULL,
                           .only_screen = screens[showing.view],
                           .car = showing.view == VIEW_CARS ? showing.car : 0};
    survey->report->game = project ? project_build(project, &options, error) : NULL;
    if (survey->report->game)
        survey->report->project = g_steal_pointer(&project);
    return survey->report->game != NULL;
}

/* A game that is too large still shows its screens, with its first track alone. */
static void build_what_serves(Survey *survey, Showing showing)
{
    Report *report = survey->report;
    while (survey->usable->tracks[0]) {
        g_autoptr(GError) error = NULL;
        if (build(survey, showing, &error))
            return;
        if (leave_out(survey, error->message))
            continue;
        if (report->failure)
            return;
        report->failure = g_utf8_make_valid(error->message, -1);
        report->is_too_large = g_error_matches(error, INPUT_ERROR, INPUT_ERROR_TOO_LARGE);
        keep_first_track(survey->usable);
    }
    if (!report->failure)
        report->failure = g_strdup("none of its tracks can be used");
}

/* Those about names are left to the rows, where they are typed. */
static void note_warnings(Survey *survey)
{
    g_autoptr(GPtrArray) warnings = project_warnings(survey->report->project);
    for (guint i = 0; i < warnings->len; i++) {
        const char *warning = warnings->pdata[i];
        Slot slot;
        if (g_regex_match_simple("^\\w+\\[\\d+\\]: ", warning, 0, 0) ||
            !find_blamed(survey, warning, &slot))
            continue;
        const char *name = slot_text(survey->usable, slot);
        g_hash_table_insert(survey->report->warnings, g_strdup(name), cause_of(warning, name));
    }
}

/* Of the first track that can be used, if that one cannot. */
static Game *build_race(Survey *survey, const char *track, guint car)
{
    const Report *report = survey->report, *earlier = survey->earlier;
    if (!report_problem(report, track))
        slot_insert_text(survey->usable, (Slot){.key = SLOT_TRACKS}, track);
    keep_first_track(survey->usable);
    g_autoptr(Project) project =
        project_load(survey->usable, survey->folder, asset_load_theme, report->project, NULL);
    GameOptions options = {.earlier = earlier && earlier->race ? earlier->race : report->game,
                           .autopilot = TRUE,
                           .car = car};
    return project ? project_build(project, &options, NULL) : NULL;
}

Report *report_new(const GameFile *file, const char *folder, Showing showing, const Report *earlier)
{
    Report *report = g_atomic_rc_box_new0(Report);
    report->assets =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)asset_unref);
    report->problems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    report->warnings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    report->missing = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GameFile) usable = game_file_copy(file);
    Survey survey = {report, earlier, folder, usable};
    game_file_visit_paths(usable, look_at, &survey);
    build_what_serves(&survey, showing);
    if (report->game)
        note_warnings(&survey);
    if (report->game && showing.view == VIEW_RACE)
        report->race = build_race(&survey, file->tracks[showing.track], showing.car);
    else if (earlier && earlier->race)
        report->race = game_ref(earlier->race);
    return report;
}

gboolean report_art_room(const Report *report, const char *name, guint *kb)
{
    GStrv tracks = report->failure ? NULL : project_file(report->project)->tracks;
    for (guint i = 0; tracks && tracks[i]; i++) {
        if (g_str_equal(tracks[i], name)) {
            *kb = game_room(report->game).art[i];
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean has_changed(G_GNUC_UNUSED gpointer name, gpointer data,
                            G_GNUC_UNUSED gpointer nothing)
{
    const Asset *asset = data;
    g_autofree char *state = files_state(asset->inputs);
    return !g_str_equal(state, asset->state);
}

gboolean report_is_stale(const Report *report)
{
    return g_hash_table_find(report->assets, has_changed, NULL) != NULL;
}

Report *report_ref(Report *report)
{
    return g_atomic_rc_box_acquire(report);
}

static void clear_report(gpointer data)
{
    Report *report = data;
    g_hash_table_unref(report->assets);
    g_hash_table_unref(report->problems);
    g_hash_table_unref(report->warnings);
    g_clear_pointer(&report->race, game_unref);
    g_ptr_array_unref(report->missing);
    g_free(report->failure);
    g_clear_pointer(&report->game, game_unref);
    g_clear_pointer(&report->project, project_free);
}

void report_unref(Report *report)
{
    g_atomic_rc_box_release_full(report, clear_report);
}
