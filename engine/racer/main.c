/* Sets the machine up, and hands over to the game. */
#include "beam.h"
#include "display.h"
#include "menus/menus.h"
#include "owner.h"
#include "saves/card.h"
#include "screens/solid.h"
#include "sound/sound.h"

#define LAST_PAGE 223

/* A page that is not fitted reads as whatever was last on the bus, so something else goes between.
 */
static bool has_2mb(void)
{
    static volatile uint8_t elsewhere;
    volatile uint8_t *last = (volatile uint8_t *)WINDOW_1;
    nextreg_write(REG_MMU1_51, LAST_PAGE);
    uint8_t kept = *last;
    bool holds = true;
    for (uint8_t value = 0x55; value != 0xFF; value += 0x55) {
        *last = value;
        elsewhere = ~value;
        holds &= *last == value;
    }
    *last = kept;
    return holds;
}

void main(void)
{
    bool has_host = host_command == COMMAND_HOLD;
    owner_borrow();
    system_start();
    screens_start();
    display_start();
    sound_start();
    beam_start();
    card_load(!has_host);

    nextreg_write(REG_MMU3_53, PAGE_TABLES);
    const Catalogue *catalogue = (const Catalogue *)(WINDOW_3 + TABLES_CATALOGUE);
    if (catalogue->needs_2mb && !has_2mb()) {
        screen_needs_2mb();
        owner_quit();
    }

    play_game(has_host);
}
