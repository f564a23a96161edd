/* Errors and questions, for any widget in a window. */
#pragma once

#include "engine/base/output.h"

#include <gtk/gtk.h>

/* `heading` reads like "Could Not Save the Track". The message goes to standard error too. */
void editor_show_error(GtkWidget *parent, const char *heading, const GError *error);

typedef enum {
    ANSWER_CANCEL, /* Esc too */
    ANSWER_DESTROY,
    ANSWER_OTHER,
    ANSWER_ACCEPT,
    N_ANSWERS,
} Answer;

/* For a function that takes the parent by its own type. */
#define ON_ANSWER(function) ((void (*)(GtkWidget *, Answer))(function))

typedef struct {
    const char *heading;
    const char *buttons[N_ANSWERS]; /* NULL where there is none. Enter accepts, or else cancels. */
    void (*answered)(GtkWidget *parent, Answer answer);
} Question;

/* Returns at once. A window that closes drops its question unanswered. */
void editor_ask(GtkWidget *parent, const Question *question, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* A write that may need the user's leave to replace a file. */
typedef struct {
    const char *path;
    OutputFlags flags; /* what has been agreed to so far */
    void (*write)(GtkWidget *parent, const char *path, OutputFlags flags);
    void (*given_up)(GtkWidget *parent); /* may be NULL */
} WriteAttempt;

#define ON_WRITE(function) ((void (*)(GtkWidget *, const char *, OutputFlags))(function))

/*
 * Where the error is a read-only file or someone else's, asks whether to replace it and writes
 * again. Any other is shown under `heading`.
 */
void editor_write_failed(GtkWidget *parent, const WriteAttempt *attempt, const char *heading,
                         const GError *error);
/* Asks first, with a question that has `body` as its text. */
void editor_write_if_agreed(GtkWidget *parent, const WriteAttempt *attempt, const char *heading,
                            const char *body);
