/* The program: its command line, shortcuts and windows. */
#pragma once

#include <adwaita.h>

GtkApplication *editor_application_new(void);
