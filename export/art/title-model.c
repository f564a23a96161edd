#include "export/art/title-model.h"

#include "engine/track/game-file.h"
#include "export/art/theme.h"

SolidModel *title_model_load(const char *folder, const char *name, GError **error)
{
    g_autofree char *path = g_build_filename(folder, GAME_FILE_SUFFIX, NULL);
    g_autoptr(json_t) json = json_string(name);
    Field field = {json, "title_car"};
    g_autoptr(SolidModel) model = theme_file_model(&(ThemeFile){.path = path}, field, error);
    if (!model)
        return NULL;
    const SolidPart *part = g_ptr_array_index(model->parts, 0);
    if (model->parts->len == 1 && part->faces->len <= THEME_MAX_TITLE_FACES)
        return g_steal_pointer(&model);
    field_fail(field, error, "reduce the model to one part, of %d faces", THEME_MAX_TITLE_FACES);
    return NULL;
}
