/* Keeping a race going through edits, and going back in it. */
#pragma once

#include "export/play/session.h"

/* See lap-outline.h. */
GBytes *session_outline(const Session *session);
/*
 * As session_update(), but a race and its traffic go on even if the lap's length changes, with each
 * car at the same place on the road. The player's is first put at `car`, unless that is NULL.
 */
void session_carry_on(Session *session, Game *game, const CarPlace *car);

typedef struct SessionMoment SessionMoment;

/* `earlier` may be NULL; it only saves memory. */
SessionMoment *session_moment_new(const Session *session, const SessionMoment *earlier);
void session_moment_free(SessionMoment *moment);
/* The race is as it was at a moment of this session, and carries on in the game of today. */
void session_return_to(Session *session, const SessionMoment *moment);
