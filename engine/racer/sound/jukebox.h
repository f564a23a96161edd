/* The start of the music's page of code, which export fills in. For the host, C and assembly. */
#pragma once

#define TUNE_TITLE 0
#define TUNE_RESULTS 1
#define TUNE_FIRST_RACE 2
#define MAX_RACE_TUNES 8
#define TUNE_NAME_SIZE 20 /* with its NUL */
#define TUNE_CHIPS 2
#define TUNE_WINDOWS 4

#define PT3_NOTES 96
#define PT3_LEVELS 16
#define PT3_TUNINGS 7
#define PT3_VOLUME_SCALES 2
#define PT3_SAMPLES_AT 105 /* in a module: the first of its bytes that the player reads */
#define PT3_ORNAMENTS_AT 169
#define PT3_ORDER_AT 201
#define PT3_ORDER_END 0xFF

/* A pattern's commands, by the first of each range. Those below the first are effects. */
#define PT3_ENVELOPE_AND_SAMPLE 0x10
#define PT3_NOISE 0x20
#define PT3_ORNAMENT 0x40
#define PT3_NOTE 0x50
#define PT3_NO_ENVELOPE 0xB0
#define PT3_INTERVAL 0xB1 /* the envelope's shapes follow */
#define PT3_VOLUME 0xC0   /* itself a rest */
#define PT3_SAMPLE 0xD0   /* itself ends a cell that has no note */
#define PT3_ORNAMENT_AND_SAMPLE 0xF0

#ifndef __ASSEMBLER__
#include <stdint.h>

/* What one chip plays. Addresses are those that hold while its tune is in the windows. */
typedef struct {
    uint16_t base; /* of the module's first byte, which is not stored */
    uint16_t loop; /* in its order list */
    uint16_t patterns;
    uint16_t periods, volumes; /* in the Jukebox */
    uint8_t tempo;
    uint8_t version;
    uint8_t order_flip, order_add; /* XORed with an entry of the order list, and then added */
} ModuleRecord;

typedef struct {
    uint8_t page;
    uint8_t is_wide; /* it runs on into the next pages */
    uint8_t has_two_chips;
    uint8_t shares_tempo;
    ModuleRecord modules[TUNE_CHIPS];
} TuneRecord;

typedef struct {
    /* Of the tunes. When a host changes one, it so writes this page too, which resets the player.
     */
    uint16_t hash[2];
    uint8_t n_race_tunes;
    uint8_t is_audition; /* there is no game, only the title's tune */
    TuneRecord tunes[TUNE_FIRST_RACE + MAX_RACE_TUNES]; /* the race tunes repeat to fill it */
    char names[MAX_RACE_TUNES][TUNE_NAME_SIZE];
    uint16_t periods[PT3_TUNINGS][PT3_NOTES];
    uint8_t volumes[PT3_VOLUME_SCALES][PT3_LEVELS][PT3_LEVELS];
} Jukebox;
#endif
