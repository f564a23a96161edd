#include "editor/document/threads.h"

#include <linux/sched.h>
#include <sched.h>
#include <sys/resource.h>

#define NICENESS 5

struct Doorbell {
    GSource source;
    void (*answer)(gpointer data);
    gpointer data;
};

static gboolean dispatch(GSource *source, G_GNUC_UNUSED GSourceFunc callback,
                         G_GNUC_UNUSED gpointer data)
{
    const Doorbell *bell = (Doorbell *)source;
    g_source_set_ready_time(source, -1);
    bell->answer(bell->data);
    return G_SOURCE_CONTINUE;
}

Doorbell *doorbell_new(void (*answer)(gpointer data), gpointer data)
{
    static GSourceFuncs functions = {.dispatch = dispatch};
    Doorbell *bell = (Doorbell *)g_source_new(&functions, sizeof *bell);
    bell->answer = answer;
    bell->data = data;
    g_source_attach(&bell->source, NULL);
    return bell;
}

void doorbell_ring(Doorbell *bell)
{
    g_source_set_ready_time(&bell->source, 0);
}

void doorbell_free(Doorbell *bell)
{
    g_source_destroy(&bell->source);
    g_source_unref(&bell->source);
}

/* Linux keeps these for each thread. One of a batch takes no processor from another as it wakes. */
void thread_give_way(void)
{
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
    sched_setscheduler(0, SCHED_BATCH, &(struct sched_param){0});
    g_thread_yield();
}

static GMutex turn;

void threads_hold_back(void)
{
    g_mutex_lock(&turn);
}

void threads_let_go(void)
{
    g_mutex_unlock(&turn);
}

void thread_wait_its_turn(void)
{
    threads_hold_back();
    threads_let_go();
}
