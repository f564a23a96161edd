#include "cup.h"

#include "own-car.h"
#include "pace.h"

/* The routine of unpack.s. */
extern uint8_t unpack_end;
void unpack(const uint8_t *stream, uint8_t *target);

void cup_unpack(const CupPiece *piece, const PackedPiece *packed)
{
    const uint8_t *stream = (const uint8_t *)(WINDOW_0 + packed->offset);
    uint8_t *target = (uint8_t *)(WINDOW_3 + (piece->start << 8));
    uint8_t page = packed->page;
    unpack_end = (WINDOW_3 >> 8) + piece->end;
    nextreg_write(REG_MMU3_53, piece->page);
    nextreg_write(REG_MMU0_50, page);
    nextreg_write(REG_MMU1_51, page + 1);
    nextreg_write(REG_MMU2_52, page + 2);
    unpack(stream, target);
}

void cup_bring_track(bool whole)
{
    nextreg_write(REG_MMU3_53, PAGE_TABLES);
    const Catalogue *catalogue = (const Catalogue *)(WINDOW_3 + TABLES_CATALOGUE);
    uint8_t index_page = catalogue->packed_page;
    uint8_t left = whole ? catalogue->n_pieces : catalogue->n_backdrop_pieces;
    CupPiece *piece = (CupPiece *)WINDOW_0;
    const PackedPiece *packed = (const PackedPiece *)(piece + catalogue->n_pieces) +
                                (uint16_t)(catalogue->n_pieces * control.track_index);
    bool took_time = false;
    for (; left; left--, piece++, packed++) {
        nextreg_write(REG_MMU0_50, index_page);
        if (packed->version == PIECE_UNUSED || packed->version == piece->version)
            continue;
        piece->version = packed->version;
        cup_unpack(piece, packed);
        took_time = true;
    }
    if (whole && own_car_bring())
        took_time = true;
    /* What comes next is not to make up for these frames. */
    if (took_time) {
        pace_keep();
        pace_wait();
        pace_serve();
    }
}
