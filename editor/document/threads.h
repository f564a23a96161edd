/* What the editor's threads have in common. */
#pragma once

#include <glib.h>

/* Any thread may ring it, and the main loop then calls back: once, however often it rang. */
typedef struct Doorbell Doorbell;

Doorbell *doorbell_new(void (*answer)(gpointer data), gpointer data);
void doorbell_ring(Doorbell *bell);
/* On the main thread, once no other can ring it. A ring that is unanswered stays so. */
void doorbell_free(Doorbell *bell);

/* The calling thread, and any that it starts, then give way to the window and the preview. */
void thread_give_way(void);

/* Between the first two, a thread that calls the third stands still there. */
void threads_hold_back(void);
void threads_let_go(void);
void thread_wait_its_turn(void);
