/* The emulated Next for programs that have GLib: allocation, errors, names and writing NEX files.
 */
#pragma once

#include "engine/next/nex.h"
#include "engine/next/next.h"

#include <glib.h>

/* `config` may be NULL. The machine idles until a program is loaded. */
NextMachine *next_machine_new(const NextConfig *config);
void next_machine_free(NextMachine *machine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NextMachine, next_machine_free)

NextSnapshot *next_machine_snapshot(const NextMachine *machine);
void next_snapshot_free(NextSnapshot *snapshot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NextSnapshot, next_snapshot_free)

/* A folder that serves as an SD card, for as long as this lasts. Add its name to errors. */
typedef struct NextCardFolder NextCardFolder;
NextCardFolder *next_card_folder_new(const char *path, GError **error);
void next_card_folder_free(NextCardFolder *card);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NextCardFolder, next_card_folder_free)
NextCard next_card_folder_card(NextCardFolder *card);

/* Its codes are NexError. */
#define NEX_ERROR (nex_error_quark())
GQuark nex_error_quark(void);

/* `program` then points into `file`. Errors name the byte and the cause; add the file's name. */
gboolean nex_read(GBytes *file, NexProgram *program, GError **error);
/* A V1.2 file with no loading bar, whose loader resets the NextRegs. */
GBytes *nex_write(const NexProgram *program);
/* nex_read(), then next_machine_load(). An error leaves the machine as it was. */
gboolean next_machine_load_nex(NextMachine *machine, GBytes *nex, GError **error);

/* The reverse of next_timing_name(). */
gboolean next_timing_parse(const char *name, NextTiming *timing);
/*
 * The keys that a name stands for, in either case, or 0: a letter, a digit, "enter", "space",
 * "caps", "sym", or "left", "down", "up" and "right", which are Caps with 5, 6, 7 and 8.
 */
NextKeys next_keys_from_name(const char *name);
