#include "editor/document/preferences.h"

#include "engine/base/output.h"

#define GROUP "Chicane"

static char *preferences_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "chicane", "preferences.ini", NULL);
}

static GKeyFile *load(void)
{
    g_autofree char *path = preferences_path();
    GKeyFile *keys = g_key_file_new();
    g_key_file_load_from_file(keys, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
    return keys;
}

static void save(GKeyFile *keys)
{
    g_autofree char *path = preferences_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    gsize size = 0;
    g_autofree char *text = g_key_file_to_data(keys, &size, NULL);
    output_write(path, FILE_OTHER, text, size, OUTPUT_DEFAULT, NULL);
}

int preference_get_int(const char *key, int fallback)
{
    g_autoptr(GKeyFile) keys = load();
    g_autoptr(GError) error = NULL;
    int value = g_key_file_get_integer(keys, GROUP, key, &error);
    return error ? fallback : value;
}

void preference_set_int(const char *key, int value)
{
    g_autoptr(GKeyFile) keys = load();
    g_key_file_set_integer(keys, GROUP, key, value);
    save(keys);
}

char *preference_get_string(const char *key, const char *fallback)
{
    g_autoptr(GKeyFile) keys = load();
    char *value = g_key_file_get_string(keys, GROUP, key, NULL);
    return value ? value : g_strdup(fallback);
}

void preference_set_string(const char *key, const char *value)
{
    g_autoptr(GKeyFile) keys = load();
    g_key_file_set_string(keys, GROUP, key, value);
    save(keys);
}

GStrv preference_keys(void)
{
    g_autoptr(GKeyFile) keys = load();
    GStrv names = g_key_file_get_keys(keys, GROUP, NULL, NULL);
    return names ? names : g_new0(char *, 1);
}

char *preference_key_for(const char *prefix, const char *path)
{
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA1, path, -1);
    return g_strconcat(prefix, "-", digest, NULL);
}

GStrv preference_get_list(const char *key)
{
    g_autoptr(GKeyFile) keys = load();
    GStrv values = g_key_file_get_string_list(keys, GROUP, key, NULL, NULL);
    return values ? values : g_new0(char *, 1);
}

void preference_set_list(const char *key, const char *const *values)
{
    g_autoptr(GKeyFile) keys = load();
    g_key_file_set_string_list(keys, GROUP, key, values, g_strv_length((GStrv)values));
    save(keys);
}
