#include "export/web/web-page.h"

#include "engine/base/path.h"
#include "web_files.h"
#include "web_player.h"

#define FOLDER "/org/chicane/web/"
#define DEFAULT_NAME "Chicane" /* as on the title screen */

/* Each comes after those that it imports. */
static const char *const scripts[] = {
    "elements.js", "card.js",   "machine.js", "keyboard.js", "gamepads.js",
    "touch.js",    "screen.js", "speaker.js", "toolbar.js",  "main.js",
};

static GBytes *embedded(GResource *resource, const char *name)
{
    g_autofree char *path = g_strconcat(FOLDER, name, NULL);
    return g_resource_lookup_data(resource, path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static char *page_file(const char *name)
{
    g_autoptr(GBytes) bytes = embedded(web_files_get_resource(), name);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* The modules become one, so their imports go, and no two may have a top-level name in common. */
static char *join_scripts(void)
{
    g_autoptr(GString) joined = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(scripts); i++) {
        g_autofree char *script = page_file(scripts[i]);
        g_string_append_printf(joined, "\n%s", script);
    }
    g_autoptr(GRegex) import = g_regex_new("(?m)^import [^;]*;\\R", 0, 0, NULL);
    return g_regex_replace_literal(import, joined->str, -1, 0, "", 0, NULL);
}

/* Deflated, then in base 64. Takes `bytes`. */
static char *pack(GBytes *bytes)
{
    g_autoptr(GZlibCompressor) zlib = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 9);
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(zlib));
    g_output_stream_write_all(stream, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL,
                              NULL, NULL);
    g_output_stream_close(stream, NULL, NULL);
    g_bytes_unref(bytes);
    GMemoryOutputStream *packed = G_MEMORY_OUTPUT_STREAM(memory);
    return g_base64_encode(g_memory_output_stream_get_data(packed),
                           g_memory_output_stream_get_data_size(packed));
}

static char *escaped_name(const Game *game)
{
    g_autofree char *name = g_strstrip(g_utf8_make_valid(game_name(game), -1));
    return g_markup_escape_text(*name ? name : DEFAULT_NAME, -1);
}

static gboolean fill_slot(const GMatchInfo *match, GString *page, gpointer parts)
{
    g_autofree char *slot = g_match_info_fetch(match, 1);
    g_string_append(page, g_hash_table_lookup(parts, slot));
    return FALSE;
}

gboolean web_page_is_path(const char *path)
{
    return path_has_suffix(path, ".html") || path_has_suffix(path, ".htm");
}

gboolean web_page_write(const Game *game, const char *path, OutputFlags flags, GError **error)
{
    g_autoptr(GHashTable) parts = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_hash_table_insert(parts, "name", escaped_name(game));
    g_hash_table_insert(parts, "style", page_file("page.css"));
    g_hash_table_insert(parts, "script", join_scripts());
    g_hash_table_insert(parts, "player", pack(embedded(web_player_get_resource(), "player.wasm")));
    g_hash_table_insert(parts, "nex", pack(game_to_nex(game)));

    /* In one pass, so that a name which looks like a slot stays as it is. */
    g_autofree char *form = page_file("page.html");
    g_autoptr(GRegex) slot = g_regex_new("\\{\\{(\\w+)\\}\\}", 0, 0, NULL);
    g_autofree char *page = g_regex_replace_eval(slot, form, -1, 0, 0, fill_slot, parts, NULL);
    return output_write(path, FILE_OTHER, page, strlen(page), flags, error);
}
