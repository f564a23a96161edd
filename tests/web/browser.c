#include "tests/web/browser.h"

#include "tests/scratch.h"

#include <gio/gio.h>
#include <glib-unix.h>
#include <unistd.h>

enum {
    COMMAND_FD = 3,
    REPLY_FD = 4,
    PATIENCE_MS = 180000,
};

static GSubprocess *process;
static GIOChannel *commands, *replies;
static json_t *events; /* since the last command was sent */
static char *tab, *session;
static guint n_requests;

static GIOChannel *open_pipe(GSubprocessLauncher *launcher, int their_fd)
{
    int ends[2];
    g_assert_true(g_unix_open_pipe(ends, FD_CLOEXEC, NULL));
    int ours = their_fd == COMMAND_FD;
    g_subprocess_launcher_take_fd(launcher, ends[!ours], their_fd);
    GIOChannel *channel = g_io_channel_unix_new(ends[ours]);
    g_io_channel_set_encoding(channel, NULL, NULL);
    g_io_channel_set_line_term(channel, "", 1);
    g_io_channel_set_close_on_unref(channel, TRUE);
    return channel;
}

void browser_start(void)
{
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
    g_subprocess_launcher_set_stderr_file_path(launcher, scratch_path("chromium.log"));
    g_subprocess_launcher_setenv(launcher, "XDG_CONFIG_HOME", scratch_path("config"), TRUE);
    g_subprocess_launcher_setenv(launcher, "XDG_CACHE_HOME", scratch_path("cache"), TRUE);
    commands = open_pipe(launcher, COMMAND_FD);
    replies = open_pipe(launcher, REPLY_FD);
    g_autofree char *profile = g_strconcat("--user-data-dir=", scratch_path("profile"), NULL);
    g_autoptr(GError) error = NULL;
    process = g_subprocess_launcher_spawn(
        launcher, &error, g_getenv("CHROMIUM") ? g_getenv("CHROMIUM") : "chromium", "--headless",
        "--remote-debugging-pipe", profile, "--no-first-run", "--no-startup-window", "--mute-audio",
        "--disable-gpu", "--disable-dev-shm-usage", "--disable-quic", "--disable-sync",
        "--disable-background-networking", "--disable-component-update",
        "--host-resolver-rules=MAP * ~NOTFOUND",
        /* So that a frame is reached through its tab. */
        "--disable-site-isolation-trials", "--disable-features=IsolateSandboxedIframes",
        geteuid() == 0 ? "--no-sandbox" : NULL, NULL);
    g_assert_no_error(error);
    events = json_array();
}

void browser_stop(void)
{
    g_clear_pointer(&commands, g_io_channel_unref); /* which tells it to close */
    g_assert_true(g_subprocess_wait(process, NULL, NULL));
    g_clear_pointer(&replies, g_io_channel_unref);
    g_clear_object(&process);
    g_clear_pointer(&events, json_decref);
    g_clear_pointer(&tab, g_free);
    g_clear_pointer(&session, g_free);
}

static const char *text_of(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static void note_event(json_t *event)
{
    const json_t *parameters = json_object_get(event, "params");
    if (g_str_equal(text_of(event, "method"), "Runtime.exceptionThrown"))
        g_error("The page threw %s", json_dumps(parameters, 0));
    if (g_str_equal(text_of(event, "method"), "Network.requestWillBeSent")) {
        const char *url = text_of(json_object_get(parameters, "request"), "url");
        if (!g_regex_match_simple("^(file|data|blob):", url, 0, 0))
            g_error("The page asked for %s", url);
        n_requests += g_str_has_prefix(url, "file:");
    }
    json_array_append(events, event);
}

static json_t *read_message(void)
{
    GPollFD waiting = {g_io_channel_unix_get_fd(replies), G_IO_IN, 0};
    gboolean is_there =
        g_io_channel_get_buffer_condition(replies) & G_IO_IN || g_poll(&waiting, 1, PATIENCE_MS);
    g_autofree char *line = NULL;
    if (!is_there || g_io_channel_read_line(replies, &line, NULL, NULL, NULL) != G_IO_STATUS_NORMAL)
        g_error("Chromium does not answer; see %s", scratch_path("chromium.log"));
    json_t *message = json_loads(line, 0, NULL);
    g_assert_nonnull(message);
    if (json_object_get(message, "method"))
        note_event(message);
    return message;
}

json_t *browser_ask(const char *method, const char *format, ...)
{
    static int id;
    va_list values;
    va_start(values, format);
    json_t *parameters = json_vpack_ex(NULL, 0, format, values);
    va_end(values);
    g_autoptr(json_t) command = json_pack("{si ss so ss*}", "id", ++id, "method", method, "params",
                                          parameters, "sessionId", session);
    g_assert_nonnull(command);
    g_autofree char *text = json_dumps(command, 0);
    g_io_channel_write_chars(commands, text, strlen(text) + 1, NULL, NULL);
    g_io_channel_flush(commands, NULL);
    json_array_clear(events);
    for (;;) {
        g_autoptr(json_t) message = read_message();
        if (json_integer_value(json_object_get(message, "id")) != id)
            continue;
        if (json_object_get(message, "error"))
            g_error("%s: %s", method, json_dumps(message, 0));
        return json_incref(json_object_get(message, "result"));
    }
}

json_t *browser_wait_for(const char *event)
{
    for (;;) {
        while (!json_array_size(events))
            json_decref(read_message());
        g_autoptr(json_t) first = json_incref(json_array_get(events, 0));
        json_array_remove(events, 0);
        if (g_str_equal(text_of(first, "method"), event))
            return json_incref(json_object_get(first, "params"));
    }
}

void browser_new_tab(void)
{
    g_clear_pointer(&session, g_free);
    g_autofree char *last = tab;
    g_autoptr(json_t) made =
        browser_ask("Target.createTarget", "{ss sb}", "url", "about:blank", "newWindow", TRUE);
    tab = g_strdup(text_of(made, "targetId"));
    if (last)
        browser_do("Target.closeTarget", "{ss}", "targetId", last);
    g_autoptr(json_t) attached =
        browser_ask("Target.attachToTarget", "{ss sb}", "targetId", tab, "flatten", TRUE);
    session = g_strdup(text_of(attached, "sessionId"));
    browser_do("Page.enable", "{}");
    browser_do("Runtime.enable", "{}");
    browser_do("Network.enable", "{}");
    n_requests = 0;
}

guint browser_n_requests(void)
{
    return n_requests;
}

json_t *browser_evaluate(const char *expression)
{
    g_autoptr(json_t) reply = browser_ask("Runtime.evaluate", "{ss sb sb}", "expression",
                                          expression, "awaitPromise", TRUE, "returnByValue", TRUE);
    if (json_object_get(reply, "exceptionDetails"))
        g_error("%s: %s", expression, json_dumps(reply, 0));
    return json_incref(json_object_get(json_object_get(reply, "result"), "value"));
}
