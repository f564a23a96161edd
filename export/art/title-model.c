#include "export/art/title-model.h"

#include "engine/solid/simplify.h"
#include "engine/track/game-file.h"

SolidModel *title_model_of(SolidModel *model, Field name, GError **error)
{
    if (!model)
        return NULL;
    SolidModel *simple = solid_model_simplify(model);
    if (!simple)
        field_fail(name, error, "the model is flat, and so has nothing to show as it turns");
    return simple;
}

SolidModel *title_model_load(const char *folder, const char *name, GError **error)
{
    g_autofree char *path = g_build_filename(folder, GAME_FILE_SUFFIX, NULL);
    g_autoptr(json_t) json = json_string(name);
    Field field = {json, "title_car"};
    return title_model_of(theme_file_model(&(ThemeFile){.path = path}, field, error), field, error);
}
