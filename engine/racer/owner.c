#include "owner.h"

#include "display.h"

#define FIRST_STICK 0xC8  /* $05 */
#define MD_PAD_ON_1F 0x48 /* a Kempston stick answers as one too */
#define SPEED_KEYS 0x80   /* $06: F8, and the expansion bus's F5 and F6, which slow the CPU too */
#define DRIVE_BUTTON 0x10
#define NMI_BUTTON 0x08
#define CHIPS_OFF 0x02         /* the bit below is the owner's choice of AY or YM */
#define TURBOSOUND 0x02        /* $08 */
#define ALL_MONO 0xE0          /* $09 */
#define STICKS_AS_IO 0x80      /* $0B */
#define DMA_AND_STICK 0x60     /* $82 */
#define SPRITE_PORTS 0x40      /* $83 */
#define SOUND_PORTS 0x01       /* $84 */
#define STACKLESS_NMI 0x08     /* $C0 */
#define INTERRUPT_MODE 0x06    /* which the CPU sets */
#define BUS_HELD_IN_RESET 0x80 /* $02 */
#define SOFT_RESET 0x01
#define ROM_PAGE 255

typedef struct {
    uint8_t reg, mask, value;
} Loan;

/* The DRIVE button's handler pushes through SP, which the racer often points at its tables. */
static const Loan loans[] = {
    {REG_PERIPHERALS_05, FIRST_STICK, MD_PAD_ON_1F},
    {REG_PERIPHERALS_06, SPEED_KEYS | DRIVE_BUTTON | NMI_BUTTON | CHIPS_OFF, 0},
    {REG_PERIPHERALS_08, TURBOSOUND, TURBOSOUND},
    {REG_PERIPHERALS_09, ALL_MONO, ALL_MONO},
    {REG_STICK_MODE_0B, STICKS_AS_IO, 0},
    {REG_PORTS_82, DMA_AND_STICK, DMA_AND_STICK},
    {REG_PORTS_83, SPRITE_PORTS, SPRITE_PORTS},
    {REG_PORTS_84, SOUND_PORTS, SOUND_PORTS},
};
#define N_LOANS (sizeof loans / sizeof *loans)

static uint8_t found[N_LOANS];

static void set_bits(uint8_t reg, uint8_t mask, uint8_t value)
{
    nextreg_write(reg, (nextreg_read(reg) & ~mask) | (value & mask));
}

/*
 * Only a system whose handler also keeps off the stack sets this bit. A core without the register
 * does not read back what was written.
 */
static bool keep_stackless_nmi(void)
{
    nextreg_write(REG_INTERRUPT_MODE_C0, nextreg_read(REG_INTERRUPT_MODE_C0) & STACKLESS_NMI);
    return (uint8_t)(nextreg_read(REG_INTERRUPT_MODE_C0) & ~INTERRUPT_MODE) == STACKLESS_NMI;
}

void owner_borrow(void)
{
    uint8_t buttons = nextreg_read(REG_PERIPHERALS_06);
    for (uint8_t i = 0; i < N_LOANS; i++) {
        found[i] = nextreg_read(loans[i].reg);
        set_bits(loans[i].reg, loans[i].mask, loans[i].value);
    }
    if (keep_stackless_nmi())
        set_bits(REG_PERIPHERALS_06, NMI_BUTTON, buttons);
}

/* A reset leaves their attributes, for the next program that turns sprites on. */
static void hide_sprites(void)
{
    port_write(PORT_SPRITE_SELECT_303B, 0);
    for (uint16_t i = 0; i < 4 * MAX_SPRITES; i++)
        port_write(PORT_SPRITE_ATTRIBUTES_57, 0);
}

void owner_quit(void)
{
    /* ZEsarUX's reset is only a jump to address 0. */
    display_start();
    nextreg_write(REG_MMU0_50, ROM_PAGE);
    nextreg_write(REG_MMU1_51, ROM_PAGE);
    nextreg_write(REG_MMU2_52, PAGE_TILEMAP);
    nextreg_write(REG_MMU3_53, PAGE_TILEMAP + 1);

    hide_sprites();
    for (uint8_t i = 0; i < N_LOANS; i++)
        set_bits(loans[i].reg, loans[i].mask, found[i]);
    nextreg_write(REG_RESET_02, (nextreg_read(REG_RESET_02) & BUS_HELD_IN_RESET) | SOFT_RESET);
    for (;;) {
    }
}
