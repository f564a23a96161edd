#include "editor/document/files-state.h"

#include <gio/gio.h>

char *files_state(const GPtrArray *paths)
{
    GString *state = g_string_new(NULL);
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GFile) file = g_file_new_for_path(paths->pdata[i]);
        g_autoptr(GFileInfo) info = g_file_query_info(
            file, "etag::value,standard::size,unix::inode,unix::mode", 0, NULL, NULL);
        if (info)
            g_string_append_printf(
                state, "%s %" G_GOFFSET_FORMAT " %" G_GUINT64_FORMAT " %u",
                g_file_info_get_etag(info), g_file_info_get_size(info),
                g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_UNIX_INODE),
                g_file_info_get_attribute_uint32(info, G_FILE_ATTRIBUTE_UNIX_MODE));
        g_string_append_c(state, '\n');
    }
    return g_string_free(state, FALSE);
}
