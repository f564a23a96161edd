/* Files that belong together, written so that a failure leaves the earlier set whole. */
#pragma once

#include <glib.h>

typedef struct Staging Staging;

Staging *staging_new(void);
void staging_free(Staging *staging);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Staging, staging_free)

/* Borrows `name`, and takes `bytes`. */
void staging_add(Staging *staging, const char *name, GBytes *bytes);
/* Makes `folder` if it is missing, and touches nothing else in it. Errors name the file. */
gboolean staging_write(const Staging *staging, const char *folder, GError **error);
