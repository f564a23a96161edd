/* What grows and stands beside the road in each stock theme. */
#pragma once

#include <glib.h>

#define GANTRY_KIND "gantry"
#define ARCH_KIND "arch"
#define DISTRICT_MAX_ROWS 4

typedef struct {
    const char *kind; /* NULL ends the table */
    int bulk;         /* percent of a view's sprites and time; also stands for its memory */
    gboolean turns;   /* is mirrored on the left, which lettering must not be */
} Species;

typedef struct {
    const char *kind;
    int side;      /* 0 or 1; which is the left changes from one district to the next */
    int at, every; /* in half beats; the fuller the scenery, the shorter a beat */
    int offset;
} DistrictRow;

/* A stretch with one character. */
typedef struct {
    const char *landmark; /* stands once, or is NULL */
    DistrictRow rows[DISTRICT_MAX_ROWS];
} District;

typedef struct {
    const char *theme; /* NULL ends the table */
    const Species *species;
    /* The first lines the start and the finish. Another must need no kinds but the first's. */
    const District *districts;
    guint n_districts;
    int memory;         /* the art of kinds with this much bulk between them fits a Next of 1 MB */
    const char *emblem; /* the landmark that memory is kept for */
    const char *first_names, *places; /* words for naming a track, with spaces between */
} Countryside;

extern const Countryside countrysides[];

/* NULL unless it is a stock theme. */
const Countryside *countryside_find(const char *theme);
/* The kind must be one that the countryside has. */
const Species *countryside_species(const Countryside *countryside, const char *kind);
