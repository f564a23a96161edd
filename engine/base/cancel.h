/*
 * Long work asks here whether it is still wanted. Whoever starts it on a thread says so with
 * g_cancellable_push_current(); without that, all work is wanted.
 */
#pragma once

#include <gio/gio.h>

/* For work that cannot fail: it may then end early, with any result that can be freed. */
static inline gboolean work_is_cancelled(void)
{
    return g_cancellable_is_cancelled(g_cancellable_get_current());
}

/* Fails with G_IO_ERROR_CANCELLED. */
static inline gboolean work_goes_on(GError **error)
{
    return !g_cancellable_set_error_if_cancelled(g_cancellable_get_current(), error);
}
