#include "tests/web/page.h"

#include "tests/scratch.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

enum {
    WIDTH = 256,
    HEIGHT = 192,
    BORDER = 32,
};

const Device desktop = {960, 720, 1, FALSE};

void cli(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *arguments = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *line = g_strconcat("chicane-cli ", arguments, NULL);
    g_auto(GStrv) words = NULL;
    g_assert_true(g_shell_parse_argv(line, NULL, &words, NULL));
    g_autoptr(GPtrArray) argv = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    g_ptr_array_add(argv, g_strdup(CLI));
    for (char **word = words + 1; *word; word++)
        g_ptr_array_add(argv, g_str_has_prefix(*word, "released/")
                                  ? g_build_filename(SOURCE_DIR, "tests", "game", *word, NULL)
                                  : g_strdup(*word));
    int status;
    g_assert_true(g_spawn_sync(scratch_path("."), (char **)argv->pdata, NULL, 0, NULL, NULL, NULL,
                               NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
}

void page_set_device(Device device)
{
    browser_do("Emulation.setDeviceMetricsOverride", "{si si sf sb}", "width", device.width,
               "height", device.height, "deviceScaleFactor", device.pixel_ratio, "mobile",
               device.is_phone);
    browser_do("Emulation.setTouchEmulationEnabled", "{sb si}", "enabled", device.is_phone,
               "maxTouchPoints", 5);
}

void page_open(const char *name, Device device)
{
    g_autofree char *rig = NULL;
    g_assert_true(g_file_get_contents(SOURCE_DIR "/tests/web/rig.js", &rig, NULL, NULL));
    g_autofree char *url = g_filename_to_uri(scratch_path(name), NULL, NULL);
    browser_new_tab();
    page_set_device(device);
    browser_do("Page.addScriptToEvaluateOnNewDocument", "{ss}", "source", rig);
    browser_do("Page.navigate", "{ss}", "url", url);
    json_decref(browser_wait_for("Page.loadEventFired"));
    page_number("rig.started.then(rig.laidOut)");
}

static json_t *evaluate(const char *expression)
{
    g_autoptr(json_t) string = json_string(expression);
    g_autofree char *quoted = json_dumps(string, JSON_ENCODE_ANY);
    g_autofree char *call = g_strdup_printf("rig.evaluate(%s)", quoted);
    return browser_evaluate(call);
}

double page_number(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *expression = g_strdup_vprintf(format, values);
    va_end(values);
    g_autoptr(json_t) value = evaluate(expression);
    return json_is_true(value) ? 1 : json_number_value(value);
}

char *page_text(const char *expression)
{
    g_autoptr(json_t) value = evaluate(expression);
    return g_strdup(json_string_value(value));
}

void page_run_to(guint frame)
{
    g_assert_cmpfloat(page_number("rig.runTo(%u)", frame), ==, frame);
}

void page_assert_picture(const char *nex, guint frames, const char *keys)
{
    cli("run %s --frames %u --keys '%s' --png expected.png", nex, frames, keys);
    g_autoptr(GdkPixbuf) screen = gdk_pixbuf_new_from_file(scratch_path("expected.png"), NULL);
    g_autoptr(GdkPixbuf) expected = gdk_pixbuf_add_alpha(screen, FALSE, 0, 0, 0);
    g_autofree char *encoded = page_text("rig.pixels()");
    gsize size;
    g_autofree guint8 *shown = g_base64_decode(encoded, &size);
    g_assert_cmpuint(size, ==, 4 * WIDTH * HEIGHT);
    for (int y = 0; y < HEIGHT; y++) {
        const guint8 *row =
            gdk_pixbuf_read_pixels(expected) + (y + BORDER) * gdk_pixbuf_get_rowstride(expected);
        g_assert_cmpmem(shown + 4 * WIDTH * y, 4 * WIDTH, row + 4 * BORDER, 4 * WIDTH);
    }
}

void page_key(const char *code, gboolean is_down)
{
    gboolean is_space = g_str_equal(code, "Space");
    g_autofree char *key = g_str_has_prefix(code, "Key") ? g_ascii_strdown(code + strlen("Key"), 1)
                                                         : g_strdup(is_space ? " " : code);
    /* Chromium scrolls, and presses buttons, by these. */
    int old_code = is_space ? 32 : g_str_equal(code, "ArrowDown") ? 40 : 0;
    browser_do("Input.dispatchKeyEvent", "{ss ss ss ss si}", "type", is_down ? "keyDown" : "keyUp",
               "code", code, "key", key, "text", is_down && !key[1] ? key : "",
               "windowsVirtualKeyCode", old_code);
}

static json_t *middle_of(const char *selector)
{
    g_autofree char *expression = g_strdup_printf("rig.middleOf('%s')", selector);
    return evaluate(expression);
}

void page_click(const char *selector)
{
    g_autoptr(json_t) point = middle_of(selector);
    for (int is_up = 0; is_up < 2; is_up++)
        browser_do("Input.dispatchMouseEvent", "{ss sO sO ss si}", "type",
                   is_up ? "mouseReleased" : "mousePressed", "x", json_object_get(point, "x"), "y",
                   json_object_get(point, "y"), "button", "left", "clickCount", 1);
}

void page_touch(const char *type, int finger, const char *selector)
{
    json_t *point = middle_of(selector);
    json_object_set_new(point, "id", json_integer(finger));
    browser_do("Input.dispatchTouchEvent", "{ss s[o]}", "type", type, "touchPoints", point);
    page_number("rig.laidOut()"); /* a move waits for the browser's next frame */
}
