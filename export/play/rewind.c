#include "export/play/rewind.h"

#include "export/play/session-moment.h"

#define SECONDS_APART 0.5
/* So that a second back from one moment is the moment of a second before, at any frame rate. */
#define SLACK 0.1

typedef struct {
    double time;
    SessionMoment *race;
    DriveLog *log;
} Moment;

static void moment_free(gpointer data)
{
    Moment *moment = data;
    session_moment_free(moment->race);
    drive_log_free(moment->log);
    g_free(moment);
}

void rewind_clear(Rewind *rewind)
{
    g_queue_clear_full(&rewind->moments, moment_free);
}

static gboolean is_before(const Moment *moment, double time)
{
    return moment && moment->time <= time;
}

void rewind_note(Rewind *rewind, Session *session, const DriveLog *log)
{
    GQueue *moments = &rewind->moments;
    rewind->now += 1 / next_machine_frame_rate(session_machine(session));
    while (is_before(g_queue_peek_nth(moments, 1), rewind->now - REWIND_SECONDS))
        moment_free(g_queue_pop_head(moments));
    const Moment *last = g_queue_peek_tail(moments);
    if (last && rewind->now - last->time < SECONDS_APART)
        return;
    const Moment moment = {rewind->now, session_moment_new(session, last ? last->race : NULL),
                           drive_log_copy(log)};
    g_queue_push_tail(moments, g_memdup2(&moment, sizeof moment));
}

void rewind_go_back(Rewind *rewind, double seconds, Session *session, DriveLog *log)
{
    GQueue *moments = &rewind->moments;
    while (moments->length > 1 &&
           !is_before(g_queue_peek_tail(moments), rewind->now - seconds + SLACK))
        moment_free(g_queue_pop_tail(moments));
    const Moment *moment = g_queue_peek_tail(moments);
    rewind->now = moment->time;
    session_return_to(session, moment->race);
    drive_log_return_to(log, moment->log);
}
