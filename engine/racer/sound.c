/* Sets the chips up. */
#include "sound-private.h"

#define CHIPS_OFF 0x02  /* NextReg $06; the bit below is the owner's choice of AY or YM */
#define TURBOSOUND 0x02 /* NextReg $08 */
#define ALL_MONO 0xE0   /* NextReg $09 */

void sound_start(void)
{
    nextreg_write(REG_PERIPHERALS_06, nextreg_read(REG_PERIPHERALS_06) & ~CHIPS_OFF);
    nextreg_write(REG_PERIPHERALS_08, nextreg_read(REG_PERIPHERALS_08) | TURBOSOUND);
    nextreg_write(REG_PERIPHERALS_09, nextreg_read(REG_PERIPHERALS_09) | ALL_MONO);
    engine_chip.mixer = TONES_ONLY;
    sound_frame(0);
}
