#include "export/pages/page-owner.h"

#include "engine/base/field.h"
#include "engine/base/path.h"
#include "export/pages/page-set.h"

#define LARGEST_FILE (NEXT_PAGES_2MB * NEXT_PAGE_SIZE)
#define FIRST_LINE_BYTES 256

static gboolean has_signature(const char *path)
{
    g_autofree char *start = input_start(path, FIRST_LINE_BYTES);
    return start && strstr(start, PAGES_SIGNATURE);
}

static gboolean has_signed_include(const char *folder)
{
    g_autofree char *header = g_build_filename(folder, "track.h", NULL);
    g_autofree char *include = g_build_filename(folder, "track.inc", NULL);
    return has_signature(header) || has_signature(include);
}

static gboolean has_same_headings(const OutputFile *table)
{
    g_autofree char *headings = g_strndup(table->bytes, strcspn(table->bytes, "\n"));
    g_autofree char *start = input_start(table->path, FIRST_LINE_BYTES);
    return start && strstr(start, headings);
}

static gboolean is_in_manifest(GBytes *bytes, const json_t *manifest)
{
    g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
    const json_t *files = json_object_get(manifest, "files");
    for (gsize i = 0; i < json_array_size(files); i++) {
        const json_t *listed = json_object_get(json_array_get(files, i), "sha256");
        if (g_strcmp0(json_string_value(listed), checksum) == 0)
            return TRUE;
    }
    return FALSE;
}

/* Pages carry no mark, so the manifest vouches for them or, if it has been deleted, an include. */
static gboolean are_own_pages(const char *folder, const OutputFile *output, const json_t *manifest)
{
    g_autoptr(GBytes) old = input_load(output->path, LARGEST_FILE, NULL);
    g_autoptr(GBytes) fresh = g_bytes_new_static(output->bytes, output->size);
    if (!old || g_bytes_get_size(old) % NEXT_PAGE_SIZE != 0)
        return FALSE;
    return g_bytes_equal(old, fresh) ||
           (manifest ? is_in_manifest(old, manifest) : has_signed_include(folder));
}

static gboolean is_own(const char *folder, const OutputFile *output, const json_t *manifest)
{
    if (path_has_suffix(output->path, ".json"))
        return manifest != NULL;
    if (path_has_suffix(output->path, ".csv"))
        return has_same_headings(output);
    if (path_has_suffix(output->path, ".bin"))
        return are_own_pages(folder, output, manifest);
    return has_signature(output->path);
}

static json_t *load_own_manifest(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, "manifest.json", NULL);
    g_autoptr(json_t) json =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? field_load(path, LARGEST_FILE, NULL) : NULL;
    return json_object_get(json, "chicane_pages") ? g_steal_pointer(&json) : NULL;
}

gboolean pages_check_owner(const char *folder, const OutputFile *outputs, guint n_outputs,
                           GError **error)
{
    g_autoptr(json_t) manifest = load_own_manifest(folder);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const OutputFile *output = outputs; output < outputs + n_outputs; output++) {
        g_autofree char *start = input_start(output->path, 1);
        g_autofree char *name = g_path_get_basename(output->path);
        if (start && !is_own(folder, output, manifest))
            g_strv_builder_add(builder, name);
    }
    g_auto(GStrv) foreign = g_strv_builder_end(builder);
    if (!foreign[0])
        return TRUE;
    g_autofree char *names = g_strjoinv(", ", foreign);
    g_set_error(error, OUTPUT_ERROR, OUTPUT_ERROR_FOREIGN,
                "the pages would replace %s, which Chicane did not write", names);
    return path_prefix_error(error, folder);
}
