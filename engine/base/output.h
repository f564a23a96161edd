/*
 * The one way to write a file. The old file is replaced whole or not at all, and keeps its mode,
 * its owner, its hard links and any symbolic link to it. Errors name the file.
 */
#pragma once

#include "engine/base/file-kind.h"

#define OUTPUT_ERROR (output_error_quark())
GQuark output_error_quark(void);

typedef enum {
    OUTPUT_ERROR_IS_INPUT,
    OUTPUT_ERROR_OTHER_KIND,
    OUTPUT_ERROR_READ_ONLY,
    OUTPUT_ERROR_FOREIGN, /* it has the name of one of Chicane's files, but is someone else's */
} OutputError;

/* What the user has been asked, and has agreed to. */
typedef enum {
    OUTPUT_DEFAULT = 0,
    OUTPUT_REPLACE_READ_ONLY = 1 << 0,
    OUTPUT_REPLACE_FOREIGN = 1 << 1,
} OutputFlags;

typedef struct {
    const char *path;
    FileKind kind; /* a track, route, theme, mesh, model or picture yields only to its like */
    const void *bytes;
    gsize size;
} OutputFile;

gboolean output_write(const char *path, FileKind kind, const void *bytes, gsize size,
                      OutputFlags flags, GError **error);
/* Files that belong together: all are on the disk before any replaces an old one. */
gboolean output_write_set(const OutputFile *outputs, guint n_outputs, OutputFlags flags,
                          GError **error);
/*
 * As output_write(), but a differing old file is first copied to PATH~, and `kept` is set to that
 * name. An earlier PATH~ moves on to PATH.~1~, or the next free number.
 */
gboolean output_write_keeping_old(const OutputFile *output, char **kept, GError **error);

/* Whether output_write() would refuse, to know before any long work. */
gboolean output_check(const char *path, FileKind kind, OutputFlags flags, GError **error);
/* Refuses a path that leads to any file in `inputs`, which is an array of paths. */
gboolean output_check_inputs(const char *path, const GPtrArray *inputs, GError **error);
/* With its parents, unless it is there. */
gboolean output_make_folder(const char *folder, GError **error);
