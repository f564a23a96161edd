/* Exported web pages, played in Chromium. */
#include "tests/scratch.h"
#include "tests/web/page.h"

#define TRACK "released/coast-run.chicane"
#define FRAME_RATE 50.08
#define TITLE 60 /* the frame by which it shows */

static const Device upright = {360, 640, 3, TRUE}, on_its_side = {640, 320, 3, TRUE};

static GBytes *contents_of(const char *name)
{
    char *bytes;
    gsize size;
    g_assert_true(g_file_get_contents(scratch_path(name), &bytes, &size, NULL));
    return g_bytes_new_take(bytes, size);
}

static void assert_same_file(const char *name, const char *other_name)
{
    g_autoptr(GBytes) bytes = contents_of(name);
    g_autoptr(GBytes) other = contents_of(other_name);
    g_assert_true(g_bytes_equal(bytes, other));
}

static void tap(const char *code)
{
    page_key(code, TRUE);
    page_key(code, FALSE);
}

static void test_file(void)
{
    g_autoptr(GBytes) page = contents_of("game.html");
    g_assert_cmpuint(g_bytes_get_size(page), <, 400000);
    cli("export " TRACK " -o OTHER.HTM");
    assert_same_file("OTHER.HTM", "game.html");
}

/* The page makes the briefest tap last three frames. */
#define RACE_KEYS "60:space;63:;100:up;340:up,o;350:up;360:up,p;363:up"

static void race_by_keyboard(void)
{
    page_run_to(TITLE);
    page_assert_picture("game.nex", TITLE, "");
    tap("Space");
    page_run_to(100);
    page_key("ArrowUp", TRUE);
    page_run_to(340);
    page_key("KeyO", TRUE);
    page_run_to(350);
    page_key("KeyO", FALSE);
    page_run_to(360);
    tap("KeyP");
    page_run_to(380);
    page_assert_picture("game.nex", 380, RACE_KEYS);
}

static void test_keyboard(void)
{
    page_open("game.html", desktop);
    race_by_keyboard();
    g_assert_true(page_number("rig.soundStarts()"));
    g_assert_cmpuint(browser_n_requests(), ==, 1);
}

static void test_frame(void)
{
    scratch_write("shop.html",
                  "<body style='margin: 0; height: 3000px'><iframe src='game.html' width='640' "
                  "height='480' style='border: 0' sandbox='allow-scripts' allow=\"gamepad 'none'\">"
                  "</iframe><input style='display: block'>");
    page_open("shop.html", desktop);
    g_assert_false(page_number("document.querySelector('#focus-hint').hidden"));
    g_assert_true(page_number("document.querySelector('#full-screen').hidden"));
    page_click("#screen");
    g_assert_true(page_number("document.querySelector('#focus-hint').hidden"));
    race_by_keyboard();
    tap("ArrowDown");

    /* The accelerator is still down when the focus leaves. */
    json_decref(browser_evaluate("document.querySelector('input').focus()"));
    page_key("ArrowUp", FALSE);
    page_run_to(420);
    page_assert_picture("game.nex", 420, RACE_KEYS ";380:");
    page_number("rig.laidOut()");
    g_autoptr(json_t) has_stayed = browser_evaluate("scrollY === 0");
    g_assert_true(json_is_true(has_stayed));
    g_assert_cmpuint(browser_n_requests(), ==, 2);
}

static void test_touch(void)
{
    page_open("game.html", upright);
    page_run_to(TITLE);
    page_touch("touchStart", 0, "#screen");
    page_touch("touchEnd", 0, "#screen");
    page_run_to(100);
    page_touch("touchStart", 0, "[data-pad=up]");
    page_run_to(330);
    page_touch("touchStart", 1, "[data-pad=left]");
    page_run_to(340);
    page_touch("touchMove", 1, "[data-pad=right]");
    page_run_to(360);
    page_touch("touchEnd", 1, "[data-pad=right]");
    page_run_to(370);
    page_touch("touchEnd", 0, "[data-pad=up]");
    page_set_device(on_its_side);
    page_number("rig.laidOut()");
    page_touch("touchStart", 0, "[data-pad=fire]");
    page_touch("touchEnd", 0, "[data-pad=fire]");
    page_run_to(380);
    page_assert_picture("game.nex", 380,
                        "60:enter;63:;100:pad-up;330:pad-up,pad-left;340:pad-up,pad-right;"
                        "360:pad-up;370:pad-b;373:");
    g_assert_true(page_number("rig.soundStarts()"));
}

static void test_gamepad(void)
{
    page_open("game.html", desktop);
    page_number("pad = {axes: [0.1, -1], buttons: Array.from({length: 16}, () => ({value: 0}))},"
                "navigator.getGamepads = () => [null, pad], 0");
    page_run_to(TITLE);
    page_number("pad.buttons[9].value = 1");
    page_run_to(70);
    page_number("pad.buttons[9].value = 0, pad.buttons[7].value = 0.8");
    page_run_to(320);
    page_number("pad.axes[0] = -0.6");
    page_run_to(340);
    page_assert_picture("game.nex", 340, "60:pad-start;70:pad-c;320:pad-c,pad-left");
}

static void test_speed(void)
{
    static const int rates[] = {60, 120, 144, 20};
    page_open("game.html", desktop);
    page_run_to(1);
    guint frames = 1;
    for (gsize i = 0; i < G_N_ELEMENTS(rates); i++) {
        double ran = page_number("rig.refresh(%d, %d)", rates[i], 2 * rates[i]);
        g_assert_cmpfloat_with_epsilon(ran, 2 * FRAME_RATE, 1);
        frames += ran;
    }
    page_assert_picture("game.nex", frames, "");
    g_assert_cmpfloat(page_number("rig.refresh(1 / 60, 1)"), <, 10);
}

static void set_window_state(const char *state)
{
    g_autoptr(json_t) window = browser_ask("Browser.getWindowForTarget", "{}");
    browser_do("Browser.setWindowBounds", "{sO s{ss}}", "windowId",
               json_object_get(window, "windowId"), "bounds", "windowState", state);
}

static void test_hidden(void)
{
    page_open("game.html", desktop);
    page_run_to(10);
    set_window_state("minimized");
    page_number("rig.happens('visibilitychange', () => document.hidden)");
    g_assert_cmpfloat(page_number("rig.refresh(60, 60)"), ==, 0);
    set_window_state("normal");
    page_number("rig.happens('visibilitychange', () => !document.hidden)");
    g_assert_cmpfloat(page_number("rig.refresh(60, 1)"), ==, 0);
    page_run_to(20);
}

/* The display stutters, and the sound card's clock is slow. */
static void test_sound(void)
{
    page_open("game.html", desktop);
    page_run_to(TITLE);
    page_number("rig.recordSound(5, 0.998)");
    tap("KeyZ");
    for (int i = 0; i < 4; i++)
        page_number("rig.refresh(144, 140) + rig.refresh(30, 1)");
    g_assert_cmpfloat(page_number("rig.secondsUnbroken()"), >, 3.9);
}

static void test_mute(void)
{
    page_open("game.html", desktop);
    page_run_to(TITLE);
    page_number("rig.recordSound(3, 1)");
    tap("KeyZ");
    page_number("rig.refresh(60, 60)");
    page_click("#mute");
    tap("Space"); /* which is the game's, not the button's */
    page_number("rig.refresh(60, 60)");
    g_assert_cmpfloat_with_epsilon(page_number("rig.lastSecondHeard()"), 1.1, 0.1);
}

static void test_quit(void)
{
    static const char *const to_quit[] = {"KeyO", "KeyA", "Space"};
    page_open("game.html", desktop);
    for (guint i = 0; i < G_N_ELEMENTS(to_quit); i++) {
        page_run_to(TITLE + 20 * i);
        tap(to_quit[i]);
    }
    page_run_to(200);
    g_autofree char *restarted = page_text("rig.pixels()");

    /* The same picture comes up in a first run, within as many frames as have passed since. */
    page_open("game.html", desktop);
    page_run_to(TITLE + 20);
    g_assert_cmpfloat(page_number("[...Array(20).keys()].findIndex((i) => "
                                  "rig.runTo(%d + i) && rig.pixels() === '%s')",
                                  TITLE + 21, restarted),
                      >=, 0);
}

static void test_layout(void)
{
    static const Device desktops[] = {{640, 480, 1, FALSE}, {1366, 660, 1.5, FALSE}};
    page_open("game.html", desktop);
    for (gsize i = 0; i < G_N_ELEMENTS(desktops); i++) {
        page_set_device(desktops[i]);
        page_number("rig.laidOut()");
        g_assert_true(page_number("rig.areInView('#screen, #name, button, #legend div')"));
        double scale =
            page_number("document.querySelector('#screen').clientWidth * devicePixelRatio / 256");
        g_assert_cmpfloat_with_epsilon(scale, i ? 5 : 2, 0.01);
    }
    page_click("#full-screen");
    page_number("rig.happens('fullscreenchange', () => document.fullscreenElement)");

    const Device phones[] = {upright, on_its_side};
    for (gsize i = 0; i < G_N_ELEMENTS(phones); i++) {
        page_open("game.html", phones[i]);
        g_assert_true(page_number("rig.areInView('#screen, button, [data-pad]')"));
        g_assert_cmpfloat(page_number("document.querySelector('#screen').clientWidth"), >, 330);
    }
}

static void save_nex(void)
{
    browser_do("Browser.setDownloadBehavior", "{ss ss sb}", "behavior", "allow", "downloadPath",
               scratch_path("saved"), "eventsEnabled", TRUE);
    page_click("#save");
    for (const char *state = ""; !g_str_equal(state, "completed");) {
        g_autoptr(json_t) progress = browser_wait_for("Browser.downloadProgress");
        state = g_intern_string(json_string_value(json_object_get(progress, "state")));
        g_assert_cmpstr(state, !=, "canceled");
    }
}

#define ODD_NAME "Côte </title></script><!-- <b>\"&amp; {{nex}} \\1 峠"
#define CUP "--name '" ODD_NAME "' " TRACK " released/alpine-pass.chicane"

static void test_cup_with_odd_name(void)
{
    cli("export " CUP " -o cup.html");
    cli("export " CUP " -o cup.nex");
    page_open("cup.html", desktop);
    g_autofree char *title = page_text("document.title");
    g_autofree char *heading = page_text("document.querySelector('h1').textContent");
    g_assert_cmpstr(title, ==, ODD_NAME);
    g_assert_cmpstr(heading, ==, ODD_NAME);
    page_run_to(TITLE);
    tap("Enter");
    page_run_to(100);
    page_assert_picture("cup.nex", 100, "60:enter;63:");
    save_nex();
    assert_same_file("saved/cote-title-script-b-amp-nex-1.nex", "cup.nex");
}

/* Makes the game a step harder, and leaves the options. Gives the same keys for `run`. */
static char *change_difficulty(void)
{
    static const char *const codes[] = {"KeyP", "KeyA", "KeyA", "KeyN", "KeyA", "KeyN", "KeyO"};
    GString *keys = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(codes); i++) {
        guint frame = TITLE + 30 * i;
        page_run_to(frame);
        tap(codes[i]);
        g_string_append_printf(keys, "%u:%s;%u:;", frame, codes[i] + strlen("Key"), frame + 3);
    }
    page_run_to(TITLE + 220);
    return g_string_free(keys, FALSE);
}

static void assert_stored_as_on_card(void)
{
    g_autoptr(GBytes) save = contents_of("card/coast-run.sav");
    g_autofree char *saved = g_base64_encode(g_bytes_get_data(save, NULL), g_bytes_get_size(save));
    g_autofree char *stored = page_text("localStorage['chicane-card:coast-run.sav']");
    g_assert_cmpstr(stored, ==, saved);
}

static void test_saving(void)
{
    g_mkdir_with_parents(scratch_path("card"), 0700);
    for (guint visit = 0; visit < 2; visit++) {
        page_open("game.html", desktop);
        g_autofree char *keys = change_difficulty();
        cli("run game.nex --sd card --frames %d --keys %s", TITLE + 220, keys);
        assert_stored_as_on_card();
    }

    /* With the storage full, the game goes on. */
    page_open("game.html", desktop);
    page_number("!(Storage.prototype.setItem = () => { throw new DOMException('full'); })");
    g_autofree char *keys = change_difficulty();
    assert_stored_as_on_card();
    page_assert_picture("game.nex --sd card", TITLE + 220, keys);
    page_number("!localStorage.clear()");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/web/file", test_file);
    g_test_add_func("/web/keyboard", test_keyboard);
    g_test_add_func("/web/frame", test_frame);
    g_test_add_func("/web/touch", test_touch);
    g_test_add_func("/web/gamepad", test_gamepad);
    g_test_add_func("/web/speed", test_speed);
    g_test_add_func("/web/hidden", test_hidden);
    g_test_add_func("/web/sound", test_sound);
    g_test_add_func("/web/mute", test_mute);
    g_test_add_func("/web/quit", test_quit);
    g_test_add_func("/web/saving", test_saving);
    g_test_add_func("/web/layout", test_layout);
    g_test_add_func("/web/cup-with-odd-name", test_cup_with_odd_name);
    cli("export " TRACK " -o game.html");
    cli("export " TRACK " -o game.nex");
    browser_start();
    int status = g_test_run();
    browser_stop();
    scratch_remove();
    return status;
}
