/* A temporary folder for one test program. */
#pragma once

#include <glib.h>

/* The folder is made on first use. The result lasts until the program ends. */
const char *scratch_path(const char *name);
const char *scratch_write(const char *name, const char *contents);
/* A folder within it that only the running test uses. */
const char *scratch_folder(void);
/* Removes the folder and everything in it. */
void scratch_remove(void);
