/* What the commands of chicane-cli share. */
#pragma once

#include "engine/next-glib/next-glib.h"
#include "engine/track/track.h"
#include "export/art/theme.h"

/*
 * A command gets its own name in argv[0]. If it fails, main() prints the
 * error and exits with 2 for the G_OPTION_ERROR domain, which is bad usage, and with 1 otherwise.
 * Failing without an error exits with 1 and prints nothing.
 */
gboolean cli_export(int argc, char **argv, GError **error);
gboolean cli_pages(int argc, char **argv, GError **error);
gboolean cli_shot(int argc, char **argv, GError **error);
gboolean cli_check(int argc, char **argv, GError **error);
gboolean cli_run(int argc, char **argv, GError **error);
gboolean cli_import(int argc, char **argv, GError **error);
gboolean cli_generate(int argc, char **argv, GError **error);
gboolean cli_model(int argc, char **argv, GError **error);

/* Sets a usage error and returns FALSE. */
gboolean cli_usage_error(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Takes the options out of argc and argv. --help prints them under `summary`, and exits. */
gboolean cli_parse_options(int *argc, char ***argv, const char *operands, const char *summary,
                           const GOptionEntry *options, GError **error);

/* Bad values are usage errors that name the option. NULL leaves the result as it was. */
gboolean cli_parse_number(const char *option, const char *text, guint min, guint max, guint *number,
                          GError **error);
gboolean cli_parse_timing(const char *text, NextTiming *timing, GError **error);
gboolean cli_parse_vga(const char *text, NextTiming timing, guint *vga, GError **error);
#define CLI_TIMING_MODES "48, 128, pentagon, hdmi, 48-60, 128-60 or hdmi-60"
#define CLI_VGA_HELP "The board's VGA setting, which speeds up its clock (default: 0)"

/*
 * Loads what --theme gives, or for NULL the first stock theme. `name` is set to what a track at
 * `output` must call it. An `output` that is one of the theme's own files is refused.
 */
Theme *cli_load_theme(const char *text, const char *output, char **name, GError **error);
#define CLI_THEME_HELP "A stock theme, or the path of your own (default: coast)"

/* Refuses to write `output` over `input`, or over a file that output_write() would refuse. */
gboolean cli_check_output(const char *output, FileKind kind, const char *input, GError **error);
/* Keeps a differing old track as PATH~, and says so. */
gboolean cli_write_track(const char *path, const Track *track, GError **error);
GBytes *cli_screen_png(const NextMachine *machine, GError **error);
gboolean cli_write_screen(const char *path, const NextMachine *machine, GError **error);
