/* What the header and the include both say. Every number and type is taken from layout.h. */
#pragma once

#include "export/pages/page-set.h"

typedef struct {
    const char *heading;  /* a format, given the words */
    const char *constant; /* a format, given the name after "TRACK_" and the value as text */
    const char *hex;      /* a format, given a number */
} ConstantSyntax;

void page_append_constants(GString *text, const PageSet *set, const ConstantSyntax *syntax);

typedef struct {
    const char *name; /* NULL ends a record */
    const char *type; /* of an element, in C */
    gboolean is_record;
    gsize offset, size, element_size;
    gsize columns; /* if it is an array of arrays */
    const char *note;
} PageField;

typedef struct {
    const char *name; /* NULL ends the list */
    gsize size;
    const char *note;
    const PageField *fields;
} PageRecord;

/* Each comes after those that it contains. */
extern const PageRecord page_records[];
