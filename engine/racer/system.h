/* The routines of system.s, and what every part of the racer shares. */
#pragma once

#include <stdbool.h>

#include "hardware.h"
#include "memory.h"

/* nextreg_write() in a quarter of the time, for a value that the assembler can work out. */
#define nextreg_set(reg, value) assemble(.db 0xED, 0x91, reg, value)
#define assemble(...) __asm__(#__VA_ARGS__)
#define mark(phase) nextreg_set(REG_MARK_7F, phase)

extern Control control;
/* The one part of it that a host changes while the racer runs. */
#define host_command (*(volatile uint8_t *)ADDRESS_CONTROL)
/* The track being driven. */
extern TrackRecord track;

void system_start(void);
void nextreg_write(uint8_t reg, uint8_t value);
uint8_t nextreg_read(uint8_t reg);
void port_write(uint16_t port, uint16_t value);
uint16_t beam_line(void);
/* False if it was an NMI that ended the wait. */
bool wait_for_interrupt(void);
void page_copy(uint8_t from, uint8_t to);
void palette_upload(uint8_t palette_control, const uint8_t *pairs);

/* value * fraction / 65536, rounded. */
int16_t scale_signed(int16_t value, uint16_t fraction);
uint16_t scale_unsigned(uint16_t value, uint16_t fraction);
/* value * fraction / 256, rounded, in under half the time. */
int16_t scale_by_byte(uint8_t fraction, int16_t value);
