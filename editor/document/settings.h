/* The fields of track-fields.h that have a control, as the editor reads and changes them. */
#pragma once

#include "editor/document/road-edit.h"
#include "engine/track/track-fields.h"

typedef enum {
    OWNER_TRACK,
    OWNER_FIRST_WAVE,
    OWNER_SECOND_WAVE,
    OWNER_SECTION,
    OWNER_PLACEMENT
} SettingOwner;

typedef struct {
    /* The field's; a wave's ends in "-1" or "-2", and one that is taken gets its owner in front. */
    const char *key;
    const FieldSpec *field; /* a group counts as 1 if the track has it, and otherwise as 0 */
    SettingOwner owner;     /* sections and placements are the selected ones */
    double step;
    double min; /* of the slider; the format's limits may be wider */
    /* Names for min, min + 1 and so on, shown instead of a slider; or NULL. */
    const char *const *choices;
} Setting;

/* In the order of the tables, ending in one without a key. */
const Setting *settings_all(void);
/* The key must exist. */
const Setting *setting_find(const char *key);
gboolean setting_is_text(const Setting *setting);

/* FALSE if nothing that has this setting is selected. */
gboolean setting_applies(const Setting *setting, EditorDocument *document);
/* FALSE where the course, or the object's side, gives it no meaning. */
gboolean setting_matters(const Setting *setting, EditorDocument *document);
/* Whether the selected sections differ in it. */
gboolean setting_is_mixed(const Setting *setting, EditorDocument *document);

/* For all but text. FALSE unless it applies. */
gboolean setting_get(const Setting *setting, EditorDocument *document, double *value);
double setting_slider_max(const Setting *setting, EditorDocument *document);
/* In every selected section. See editor_document_begin() for `continues`. */
gboolean setting_set(const Setting *setting, EditorDocument *document, double value,
                     gboolean continues);
gboolean setting_set_reaching(const Setting *setting, EditorDocument *document, double value,
                              gboolean continues, Reach reach);

/* The same for text, which must apply. */
const char *setting_get_text(const Setting *setting, EditorDocument *document);
gboolean setting_set_text(const Setting *setting, EditorDocument *document, const char *text,
                          gboolean continues);
