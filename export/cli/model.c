/* chicane-cli model: compiles a Wavefront OBJ mesh to midpoint programs. */
#include "engine/solid/model.h"
#include "engine/base/path.h"
#include "export/art/theme-inputs.h"
#include "export/cli/cli.h"

static void report(const SolidModel *model, double worst_error)
{
    guint program_bytes = 0;
    for (guint i = 0; i < model->parts->len; i++)
        program_bytes += ((const SolidPart *)g_ptr_array_index(model->parts, i))->program->len;
    g_print("parts: %u\nfaces: %u\nprogram bytes: %u\n", model->parts->len,
            solid_model_n_faces(model), program_bytes);
    g_print("worst vertex error: %.2f%% of the model's size\n", 100 * worst_error);
}

gboolean cli_model(int argc, char **argv, GError **error)
{
    g_autofree char *output = NULL;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The model to write", "OUT.model"},
        G_OPTION_ENTRY_NULL,
    };
    if (!cli_parse_options(&argc, &argv, "IN.obj -o OUT.model",
                           "Compile a Wavefront OBJ mesh and its materials to a model for a theme.",
                           options, error))
        return FALSE;
    if (argc != 2 || !output)
        return cli_usage_error(error, "model takes one OBJ file, and -o with the file to write");

    g_autoptr(GPtrArray) inputs = art_input_files(argv[1]);
    if (!output_check_inputs(output, inputs, error))
        return FALSE;

    double worst_error = 0;
    g_autoptr(SolidModel) model = solid_model_from_obj(argv[1], &worst_error, error);
    if (!model)
        return FALSE;
    g_autofree char *text = solid_model_to_text(model);
    gsize length = strlen(text);
    if (length > SOLID_MAX_FILE_BYTES) {
        g_set_error(error, SOLID_ERROR, SOLID_ERROR_TOO_LARGE,
                    "its model would be larger than the limit of %d MB; decimate the mesh, or "
                    "reduce its textures",
                    SOLID_MAX_FILE_BYTES >> 20);
        return path_prefix_error(error, argv[1]);
    }
    g_autofree char *kept = NULL;
    if (!output_write_keeping_old(&(OutputFile){output, FILE_MODEL, text, length}, &kept, error))
        return FALSE;
    g_autofree char *shown = kept ? g_filename_display_name(kept) : NULL;
    if (shown)
        g_printerr("chicane-cli: the model that was there is kept as %s\n", shown);
    if (model->warning)
        g_printerr("chicane-cli: warning: %s\n", model->warning);
    report(model, worst_error);
    return TRUE;
}
