/*
 * Packs up to a page for engine/racer/unpack.s.
 *
 * The stream is a series of steps, until the target is full. Each has a bit that says whether
 * plain bytes come first, and if so their count and the bytes. Then, unless the target is now full,
 * it has a copy from earlier in the target: the count 1 and a length, to copy from as far back as
 * last time; or else the count 2 + (distance - 1) / 256, a byte of 256 - distance, and the length
 * less one.
 *
 * A count is each of its bits after the highest, with a 1 before each, and then a 0. Bits are taken
 * from the top of a byte that stands in the stream where the first of them is needed.
 */
#pragma once

#include <glib.h>

/* Bytes with no pattern in them grow by a few in a hundred at most. */
GBytes *pack(const guint8 *bytes, guint size);

/* Packing is half of a large game's build, and an edit changes few of its pages. */
typedef struct PackMemo PackMemo;

PackMemo *pack_memo_new(void);
void pack_memo_free(PackMemo *memo);
/* As pack(), but taken from `earlier` if that is not NULL and has it. `memo` owns the result. */
GBytes *pack_memo_pack(PackMemo *memo, const PackMemo *earlier, const guint8 *bytes, guint size);
