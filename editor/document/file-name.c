#include "editor/document/file-name.h"

#include <string.h>

char *file_name_from_title(const char *title, const char *ending)
{
    g_autofree char *stem = g_utf8_strdown(title[0] ? title : "untitled", -1);
    return g_strconcat(g_strdelimit(stem, " /\t\r\n", '-'), ending, NULL);
}

char *file_name_for_document(EditorDocument *document, const char *ending)
{
    const char *path = editor_document_path(document);
    if (!path)
        return file_name_from_title(editor_document_track(document)->name, ending);
    g_autofree char *stem = g_filename_display_basename(path);
    char *dot = strrchr(stem, '.');
    if (dot)
        *dot = '\0';
    return g_strconcat(stem, ending, NULL);
}
