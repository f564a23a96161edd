/* Each number and choice in a track, described once for the controls that edit it. */
#pragma once

#include "editor/document/document.h"

typedef enum {
    OWNER_TRACK,
    OWNER_FIRST_WAVE,
    OWNER_SECOND_WAVE,
    OWNER_SECTION,
    OWNER_PLACEMENT
} SettingOwner;

typedef struct {
    const char *key;
    const char *title, *unit, *help;
    SettingOwner owner; /* sections and placements are the selected ones */
    guint16 offset;     /* within the owner */
    guint16 digits;     /* after the point; a setting with none is an int, any other a double */
    double step;
    double min, max; /* of the slider; the format's limits may be wider */
    /* Names for min, min + 1 and so on, shown instead of a slider. A lone one is an on-off button.
     */
    const char *choices[4];
} Setting;

/* The key must exist. */
const Setting *setting_find(const char *key);

/* Some settings count only on a circuit, and some only in a stage. */
gboolean setting_suits_course(const Setting *setting, const Track *track);
/* FALSE if nothing that has this setting is selected. */
gboolean setting_get(const Setting *setting, EditorDocument *document, double *value);
/* Whether the selected sections differ in it. */
gboolean setting_is_mixed(const Setting *setting, EditorDocument *document);
double setting_slider_max(const Setting *setting, EditorDocument *document);
/* In every selected section. See editor_document_begin() for `continues`. */
gboolean setting_set(const Setting *setting, EditorDocument *document, double value,
                     gboolean continues);
