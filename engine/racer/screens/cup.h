/* A cup's tracks take turns in the same pages. Each waits packed until it is wanted. */
#pragma once

#include "../system.h"

/*
 * Brings in whatever is missing of Control.track_index and car; without `whole`, only scene and
 * tiles. That may take a second, through which the sound plays on. Clobbers every window.
 */
void cup_bring_track(bool whole);
/* Uses all four windows, and reads both records before it maps any. */
void cup_unpack(const CupPiece *piece, const PackedPiece *packed);
