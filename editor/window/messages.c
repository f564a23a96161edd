/* How the window tells and asks. */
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

void window_present_dialog(EditorWindow *self, GtkWindow *dialog)
{
    gtk_window_set_transient_for(dialog, GTK_WINDOW(self));
    gtk_window_set_modal(dialog, TRUE);
    gtk_window_present(dialog);
}

/* The answer may close the window, and GTK would leave the dialog pointing at it. */
static void leave_parent(GtkWindow *dialog)
{
    gtk_window_set_transient_for(dialog, NULL);
}

void window_ask(EditorWindow *self, const Question *question, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *body = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(self), question->heading, body));
    adw_message_dialog_add_responses(dialog, "cancel", question->cancel, "destroy",
                                     question->destroy, NULL);
    adw_message_dialog_set_response_appearance(dialog, "destroy", ADW_RESPONSE_DESTRUCTIVE);
    if (question->accept) {
        adw_message_dialog_add_response(dialog, "accept", question->accept);
        adw_message_dialog_set_response_appearance(dialog, "accept", ADW_RESPONSE_SUGGESTED);
    }
    adw_message_dialog_set_default_response(dialog, question->accept ? "accept" : "cancel");
    adw_message_dialog_set_close_response(dialog, "cancel");
    g_signal_connect(dialog, "response", G_CALLBACK(leave_parent), NULL);
    g_signal_connect_object(dialog, "response", G_CALLBACK(question->answered), self,
                            G_CONNECT_SWAPPED);
    window_present_dialog(self, GTK_WINDOW(dialog));
}
