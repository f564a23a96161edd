#include "editor/document/file-name.h"

#include <string.h>

char *file_name_from_title(const char *title, const char *ending)
{
    g_autofree char *stem = g_utf8_strdown(title[0] ? title : "untitled", -1);
    return g_strconcat(g_strdelimit(stem, " /\t\r\n", '-'), ending, NULL);
}

char *file_name_after(EditorFile *file, const char *ending)
{
    const char *path = editor_file_path(file);
    if (!path)
        return file_name_from_title(EDITOR_FILE_GET_CLASS(file)->name(file), ending);
    g_autofree char *stem = g_filename_display_basename(path);
    char *dot = strrchr(stem, '.');
    if (dot)
        *dot = '\0';
    return g_strconcat(stem, ending, NULL);
}
