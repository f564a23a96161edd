/* How the window tells. */
#include "editor/window/window-private.h"

static void on_toast_dismissed(EditorWindow *self, AdwToast *toast)
{
    if (toast == self->toast)
        self->toast = NULL;
}

void window_toast(EditorWindow *self, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    /* A slider held against a limit gives a stream of these, which must not queue up. */
    if (self->toast) {
        adw_toast_set_title(self->toast, markup);
        adw_toast_overlay_add_toast(self->toasts, g_object_ref(self->toast));
        return;
    }
    self->toast = adw_toast_new(markup);
    g_signal_connect_object(self->toast, "dismissed", G_CALLBACK(on_toast_dismissed), self,
                            G_CONNECT_SWAPPED);
    adw_toast_overlay_add_toast(self->toasts, self->toast);
}
