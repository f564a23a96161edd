#include "editor/theme/art-notices.h"

char *art_brief_message(const GError *error, const char *file)
{
    g_autofree char *parent = g_path_get_dirname(file);
    g_autofree char *folder = g_strconcat(parent, G_DIR_SEPARATOR_S, NULL);
    g_autoptr(GString) message = g_string_new(error->message);
    g_string_replace(message, folder, "", 0);
    return g_utf8_make_valid(message->str, -1);
}

void art_warn_of_gaps(EditorDocument *document)
{
    const Build *build = editor_document_build(document);
    g_autoptr(GError) warning = NULL;
    if (!build->theme_error && !theme_check_warnings(build->theme, &build->track->look, &warning))
        editor_document_notice(document, "%s", warning->message);
}
