/* What the profile's read-out says, as markup. */
#pragma once

#include "editor/profile/profile-layout.h"

#define METRES_A_UNIT 0.012

char *profile_describe_segment(const ProfileLayout *layout, guint segment);
char *profile_describe_object(const LapObject *object);
/* The handle's value and, under it, `note`; or, if that is NULL, how to use the handle. */
char *profile_describe_handle(const ProfileLayout *layout, Handle handle, const char *note);
char *profile_describe_place(const ProfileLayout *layout, guint segment);
