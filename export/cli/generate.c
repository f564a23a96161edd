#include "export/cli/cli.h"

gboolean cli_generate(G_GNUC_UNUSED int argc, G_GNUC_UNUSED char **argv, GError **error)
{
    return cli_usage_error(error, "not available");
}
