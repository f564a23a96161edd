/* An exported page in the browser, with rig.js for its display. Files are in the scratch folder. */
#pragma once

#include "tests/web/browser.h"

/* Runs chicane-cli with arguments split as a shell would. released/ has the released tracks. */
void cli(const char *format, ...) G_GNUC_PRINTF(1, 2);

typedef struct {
    int width, height;
    double pixel_ratio;
    gboolean is_phone;
} Device;

extern const Device desktop;

void page_set_device(Device device);
/* Returns once the game waits for its first frame. It may be in the file's first <iframe>. */
void page_open(const char *name, Device device);

/* Each evaluates an expression where the game is. */
double page_number(const char *format, ...) G_GNUC_PRINTF(1, 2);
char *page_text(const char *expression);

/* Until that many frames have run in all. */
void page_run_to(guint frame);
/* Asserts that the canvas has what `chicane-cli run` draws after as many frames. */
void page_assert_picture(const char *nex, guint frames, const char *keys);

/* Named as in a KeyboardEvent: "ArrowUp", "Space" or "KeyQ". */
void page_key(const char *code, gboolean is_down);
void page_click(const char *selector);
/* `type` is touchStart, touchMove or touchEnd; the finger is in the middle of the element. */
void page_touch(const char *type, int finger, const char *selector);
