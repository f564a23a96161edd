#include "export/art/drawing.h"
#include "tests/fuzz/harness.h"

/* In the input of the OBJ harness, what follows this is the file m.mtl. */
#define LIBRARY_MARK "#m.mtl\n"

static gboolean use_model(const SolidModel *model)
{
    g_autoptr(GError) error = NULL;
    char *text = solid_model_to_text(model);
    g_assert_true(g_utf8_validate(text, -1, NULL));
    g_autoptr(GBytes) written = g_bytes_new_take(text, strlen(text));
    g_autoptr(SolidModel) again = solid_model_from_text(written, "again.model", &error);
    g_assert_no_error(error);
    g_assert_cmpuint(again->parts->len, ==, model->parts->len);
    g_assert_cmpuint(again->colours->len, ==, model->colours->len);

    static const SolidView views[] = {{.distance = 8, .size = 32},
                                      {.turn = 16, .tilt = 11, .distance = 2, .size = 32}};
    for (guint i = 0; i < G_N_ELEMENTS(views); i++) {
        Drawing drawing = {0};
        drawing_from_model(&drawing, model, &views[i], NULL);
        drawing_clear(&drawing);
    }
    return TRUE;
}

gboolean fuzz_model(GBytes *input)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SolidModel) model = solid_model_from_text(input, "m.model", &error);
    return model ? use_model(model) : fuzz_refused(error);
}

gboolean fuzz_obj(GBytes *input)
{
    gsize size = 0;
    const char *text = g_bytes_get_data(input, &size);
    if (size == 0 || fuzz_may_leave_folder(input))
        return FALSE;
    const char *mark = g_strstr_len(text, (gssize)size, LIBRARY_MARK);
    gsize mesh_size = mark ? (gsize)(mark - text) : size;
    g_free(fuzz_write_file("m.mtl", text + mesh_size, size - mesh_size));
    g_autofree char *path = fuzz_write_file("m.obj", text, mesh_size);

    g_autoptr(GError) error = NULL;
    g_autoptr(SolidModel) model = solid_model_from_obj(path, NULL, &error);
    return model ? use_model(model) : fuzz_refused(error);
}
