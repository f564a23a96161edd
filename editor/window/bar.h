/* A warning across the top of the window, which stays until its cause is gone. */
#pragma once

#include <adwaita.h>

typedef struct {
    GtkWidget *owner, *box;
    GtkLabel *heading, *detail;
} NoticeBar;

/* Makes it the child of `owner`, which it shows and hides. */
void bar_init(NoticeBar *bar, AdwBin *owner);
/* `clicked` is given the owner. */
GtkWidget *bar_add_button(NoticeBar *bar, const char *label, const char *tooltip,
                          GCallback clicked);
void bar_show(NoticeBar *bar, const char *heading, const char *detail);
void bar_hide(NoticeBar *bar);
