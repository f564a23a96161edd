#include "editor/game/assets.h"

#include "editor/document/build.h"
#include "editor/document/files-state.h"
#include "engine/solid/bitmap.h"
#include "export/art/theme-file.h"
#include "export/art/theme-inputs.h"

#define THUMBNAIL_SIDE 128

static GdkPixbuf *load_thumbnail(const char *path)
{
    g_autoptr(GBytes) file = input_load(path, BITMAP_MAX_FILE_BYTES, NULL);
    g_autoptr(GdkPixbuf) whole = file ? bitmap_decode(file, BITMAP_MAX_SIDE, NULL) : NULL;
    return whole ? bitmap_limit_size(whole, THUMBNAIL_SIDE) : NULL;
}

Asset *asset_load(const char *path, Asset *earlier)
{
    g_autofree char *state = earlier ? files_state(earlier->inputs) : NULL;
    if (earlier && g_str_equal(state, earlier->state) &&
        g_str_equal(path, earlier->inputs->pdata[0]))
        return asset_ref(earlier);

    Asset *asset = g_atomic_rc_box_new0(Asset);
    FileKind kind = file_kind_of(path);
    asset->is_missing = !g_file_test(path, G_FILE_TEST_EXISTS);
    asset->inputs = art_input_files(path);
    asset->track = kind == FILE_TRACK ? track_load(path, NULL) : NULL;
    if (asset->track) {
        g_autofree char *base = theme_folder_of_track(path, asset->track->theme);
        g_ptr_array_extend_and_steal(asset->inputs, theme_input_files(asset->track->theme, base));
    }
    asset->state = files_state(asset->inputs);
    if (kind == FILE_PICTURE)
        asset->thumbnail = load_thumbnail(path);
    else if (!asset->track)
        asset->tune = tune_load(path, NULL);
    return asset;
}

Asset *asset_ref(Asset *asset)
{
    return g_atomic_rc_box_acquire(asset);
}

static void clear_asset(gpointer data)
{
    Asset *asset = data;
    g_clear_pointer(&asset->track, track_free);
    g_clear_pointer(&asset->tune, tune_unref);
    g_clear_object(&asset->thumbnail);
    g_ptr_array_unref(asset->inputs);
    g_free(asset->state);
}

void asset_unref(Asset *asset)
{
    g_atomic_rc_box_release_full(asset, clear_asset);
}

Theme *asset_load_theme(const char *name, const char *base, GError **error)
{
    static GMutex mutex;
    static struct {
        char *path, *state;
        Theme *theme;
    } kept[GAME_MAX_TRACKS];
    static guint n_loaded;

    g_autoptr(GPtrArray) inputs = theme_input_files(name, base);
    if (inputs->len == 0)
        return build_load_theme(name, base, error);
    g_autofree char *state = files_state(inputs);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
    guint place = 0;
    while (place < GAME_MAX_TRACKS && g_strcmp0(kept[place].path, inputs->pdata[0]) != 0)
        place++;
    if (place < GAME_MAX_TRACKS && g_str_equal(kept[place].state, state))
        return theme_ref(kept[place].theme);

    Theme *theme = theme_load(name, base, error);
    if (!theme)
        return NULL;
    if (place == GAME_MAX_TRACKS)
        place = n_loaded++ % GAME_MAX_TRACKS;
    g_free(kept[place].path);
    g_free(kept[place].state);
    g_clear_pointer(&kept[place].theme, theme_unref);
    kept[place].path = g_strdup(inputs->pdata[0]);
    kept[place].state = g_steal_pointer(&state);
    kept[place].theme = theme_ref(theme);
    return theme;
}
