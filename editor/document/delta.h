/* How to make one text from another. Lines that both have cost next to nothing, even if moved. */
#pragma once

#include <glib.h>

/* Its bytes may be copied to any multiple of this. */
#define DELTA_ALIGNMENT sizeof(guint32)

typedef struct Delta Delta;

/* Free it with g_free(). */
Delta *delta_new(const char *source, const char *target);
char *delta_apply(const Delta *delta, const char *source);
/* In bytes. */
gsize delta_size(const Delta *delta);
