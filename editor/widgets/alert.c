#include "editor/widgets/alert.h"

#include "editor/widgets/toolkit.h"

static const struct {
    const char *id;
    AdwResponseAppearance appearance;
} answers[N_ANSWERS] = {
    [ANSWER_CANCEL] = {"cancel", ADW_RESPONSE_DEFAULT},
    [ANSWER_DESTROY] = {"destroy", ADW_RESPONSE_DESTRUCTIVE},
    [ANSWER_OTHER] = {"other", ADW_RESPONSE_DEFAULT},
    [ANSWER_ACCEPT] = {"accept", ADW_RESPONSE_SUGGESTED},
};

static GtkWidget *present(GtkWidget *parent, const Question *question, const char *body)
{
    GtkWidget *alert = toolkit_alert_new(question->heading, body, NULL);
    Answer usual = question->buttons[ANSWER_ACCEPT] ? ANSWER_ACCEPT : ANSWER_CANCEL;
    for (Answer answer = 0; answer < N_ANSWERS; answer++)
        if (question->buttons[answer])
            toolkit_alert_add_button(alert, answers[answer].id, question->buttons[answer],
                                     answers[answer].appearance, answer == usual);
    toolkit_present(alert, parent);
    return alert;
}

void editor_show_error(GtkWidget *parent, const char *heading, const GError *error)
{
    g_autofree char *message = g_utf8_make_valid(error->message, -1);
    g_printerr("chicane: %s\n", message);
    present(parent, &(Question){heading, .buttons = {"_Close"}}, message);
}

/* It has `answered`, or else an attempt to write. */
typedef struct {
    GtkWidget *parent; /* weak */
    void (*answered)(GtkWidget *parent, Answer answer);
    WriteAttempt attempt;
    char *path;
} Asking;

static void free_asking(gpointer data, G_GNUC_UNUSED GClosure *closure)
{
    g_autofree Asking *asking = data;
    g_clear_weak_pointer(&asking->parent);
    g_free(asking->path);
}

static void on_response(const Asking *asking, const char *id)
{
    Answer answer = ANSWER_ACCEPT;
    while (answer > ANSWER_CANCEL && !g_str_equal(id, answers[answer].id))
        answer--;
    if (!asking->parent ||
        !gtk_widget_get_realized(GTK_WIDGET(gtk_widget_get_root(asking->parent))))
        return;
    if (asking->answered)
        asking->answered(asking->parent, answer);
    else if (answer == ANSWER_DESTROY)
        asking->attempt.write(asking->parent, asking->path, asking->attempt.flags);
    else if (asking->attempt.given_up)
        asking->attempt.given_up(asking->parent);
}

static Asking *ask(GtkWidget *parent, const Question *question, const char *body)
{
    Asking *asking = g_new0(Asking, 1);
    asking->answered = question->answered;
    g_set_weak_pointer(&asking->parent, parent);
    g_signal_connect_data(present(parent, question, body), "response", G_CALLBACK(on_response),
                          asking, free_asking, G_CONNECT_SWAPPED);
    return asking;
}

void editor_ask(GtkWidget *parent, const Question *question, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *body = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    ask(parent, question, body);
}

void editor_write_if_agreed(GtkWidget *parent, const WriteAttempt *attempt, const char *heading,
                            const char *body)
{
    Asking *asking = ask(parent, &(Question){heading, .buttons = {"_Cancel", "_Replace"}}, body);
    asking->attempt = *attempt;
    asking->path = g_strdup(attempt->path);
}

void editor_write_failed(GtkWidget *parent, const WriteAttempt *attempt, const char *heading,
                         const GError *error)
{
    WriteAttempt next = *attempt;
    const char *question = NULL;
    if (g_error_matches(error, OUTPUT_ERROR, OUTPUT_ERROR_READ_ONLY)) {
        next.flags |= OUTPUT_REPLACE_READ_ONLY;
        question = "Replace the Read-Only File?";
    } else if (g_error_matches(error, OUTPUT_ERROR, OUTPUT_ERROR_FOREIGN)) {
        next.flags |= OUTPUT_REPLACE_FOREIGN;
        question = "Replace the Other File?";
    }
    if (next.flags != attempt->flags) {
        g_autofree char *body = g_utf8_make_valid(error->message, -1);
        editor_write_if_agreed(parent, &next, question, body);
        return;
    }
    if (attempt->given_up)
        attempt->given_up(parent);
    editor_show_error(parent, heading, error);
}
