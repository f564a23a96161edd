#include "editor/export/emulator.h"

#include "editor/document/preferences.h"
#include "editor/widgets/alert.h"

#include <glib/gstdio.h>

#define PLACEHOLDER "%f"
#define FAILURE "Could Not Start the Emulator"
/* A later failure is the end of a session that the user has seen for themselves. */
#define SOON (10 * G_TIME_SPAN_SECOND)
#define LAST_WORDS 400 /* bytes */

/* In a word such as the script of `sh -c`, the path would be read as a command. */
static gboolean check_placeholder(const char *word, gboolean is_program, GError **error)
{
    if (!is_program && !strpbrk(word, " \t\n;|&<>()`$'\""))
        return TRUE;
    g_set_error(error, G_SHELL_ERROR, G_SHELL_ERROR_FAILED,
                "“%s”: %s must be an argument, or part of a plain one such as --file=%s", word,
                PLACEHOLDER, PLACEHOLDER);
    return FALSE;
}

GStrv emulator_arguments(const char *command, const char *path, GError **error)
{
    g_auto(GStrv) words = NULL;
    if (!g_shell_parse_argv(command, NULL, &words, error))
        return NULL;
    /* Being absolute, it cannot be taken for an option. */
    g_autofree char *game = g_canonicalize_filename(path, NULL);
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    gboolean placed = FALSE;
    for (char **word = words; *word; word++) {
        g_autoptr(GString) argument = g_string_new(*word);
        if (g_string_replace(argument, PLACEHOLDER, game, 0)) {
            placed = TRUE;
            if (!check_placeholder(*word, word == words, error))
                return NULL;
        }
        if (g_str_has_prefix(*word, "~/"))
            g_string_replace(argument, "~", g_get_home_dir(), 1);
        g_strv_builder_add(arguments, argument->str);
    }
    if (!placed)
        g_strv_builder_add(arguments, game);
    return g_strv_builder_end(arguments);
}

char *emulator_command(void)
{
    g_autofree char *command = preference_get_string(EMULATOR_COMMAND_KEY, "");
    return command[strspn(command, " \t")] ? g_steal_pointer(&command) : NULL;
}

typedef struct {
    GtkWidget *parent; /* weak */
    char *program;
    int log; /* a file, not a pipe, which would kill the emulator once the editor had gone */
    gint64 started;
} EmulatorRun;

static void run_free(EmulatorRun *run)
{
    g_clear_weak_pointer(&run->parent);
    if (run->log >= 0)
        g_close(run->log, NULL);
    g_free(run->program);
    g_free(run);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EmulatorRun, run_free)

static char *last_words(int log)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new_from_fd(log, FALSE, NULL);
    gsize size = file ? g_mapped_file_get_length(file) : 0, count = MIN(size, LAST_WORDS);
    const char *words = count ? g_mapped_file_get_contents(file) + size - count : "";
    return g_strstrip(g_utf8_make_valid(words, (gssize)count));
}

static void on_ended(GPid process, int status, gpointer data)
{
    g_autoptr(EmulatorRun) run = data;
    g_autoptr(GError) cause = NULL;
    g_spawn_close_pid(process);
    if (g_spawn_check_wait_status(status, &cause) || !run->parent ||
        g_get_monotonic_time() - run->started > SOON)
        return;
    g_autofree char *words = last_words(run->log);
    g_autoptr(GError) error = g_error_new(cause->domain, cause->code, "%s: %s.%s%s", run->program,
                                          cause->message, words[0] ? "\n\n" : "", words);
    editor_show_error(run->parent, FAILURE, error);
}

static gboolean start(GtkWidget *parent, const char *const *arguments, GError **error)
{
    g_autoptr(EmulatorRun) run = g_new0(EmulatorRun, 1);
    g_autofree char *log_path = NULL;
    run->log = g_file_open_tmp("chicane-emulator-XXXXXX", &log_path, error);
    if (run->log < 0)
        return FALSE;
    g_unlink(log_path);
    GPid process;
    if (!g_spawn_async_with_fds(NULL, (char **)arguments, NULL,
                                G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL,
                                &process, -1, -1, run->log, error))
        return FALSE;
    g_set_weak_pointer(&run->parent, parent);
    run->program = g_strdup(arguments[0]);
    run->started = g_get_monotonic_time();
    g_child_watch_add(process, on_ended, g_steal_pointer(&run));
    return TRUE;
}

void emulator_start_if_wanted(GtkWidget *parent, const char *path)
{
    g_autofree char *command = emulator_command();
    if (!command || !preference_get_int(EMULATOR_WANTED_KEY, TRUE))
        return;
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) arguments = emulator_arguments(command, path, &error);
    if (arguments && start(parent, (const char *const *)arguments, &error))
        return;
    g_prefix_error(&error, "The game was exported, but check the command in Preferences.\n\n");
    editor_show_error(parent, FAILURE, error);
}
