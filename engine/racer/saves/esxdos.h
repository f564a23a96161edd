/* The routines of esxdos.s, and the calls of NextZXOS that the game makes. */
#pragma once

#define F_OPEN 0x9A
#define F_CLOSE 0x9B
#define F_SYNC 0x9C
#define F_READ 0x9D
#define F_WRITE 0x9E
#define F_SEEK 0x9F

#define MODE_READ 0x01
#define MODE_UPDATE 0x0B /* to read and write, and created if need be */
#define THIS_DRIVE '*'
#define NO_SUCH_FILE 5

#ifndef __ASSEMBLER__
#include "../system.h"

/* Before and after a call. */
extern uint8_t esxdos_a;
extern uint16_t esxdos_bc, esxdos_de;

/* Silences the sound, and readies the machine for the system. Clobbers windows 0 to 2. */
void esxdos_begin(void);
/* False on an error. Needs PAGE_SAVES in window 3. */
bool esxdos_call(uint8_t code, const void *ix);
uint16_t crc_of(const void *bytes, uint16_t size);
#endif
