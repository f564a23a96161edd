/* The tables at the end of the sprite directory. Read by the host too. */
#pragma once

/* A kind's first foggy steps again without the fog, for magnifying. The first kind's are last. */
#define DIRECTORY_FIRST_FOGGY_STEP 45
#define DIRECTORY_CLEAR_STEPS 8
#define DIRECTORY_CLEAR_END DIRECTORY_WAKES

/* See hazards.h. */
#define DIRECTORY_WAKES 0x3D00 /* images */
#define DIRECTORY_SHADOWS 0x3D30
#define DIRECTORY_EFFECTS 0x3D40 /* a byte a kind */

/* Cells are stored in groups of one size. These have a byte a group. */
#define CELLS_PER_GROUP 32
#define DIRECTORY_GROUP_PAGES 0x3D80   /* an index into ArtRecord.cell_pages */
#define DIRECTORY_GROUP_SIZES 0x3E00   /* the bytes that each cell has, which are its last */
#define DIRECTORY_GROUP_OFFSETS 0x3E80 /* in that page, in 256s */

/* ObjectRecord.kind has a coarseness in its top bits. By the whole byte, the nearest step shown
 * as it is; nearer ones are further ones magnified. */
#define DIRECTORY_FINEST 0x3F00
#define FINEST_IF_FLAT 0xFE    /* in place of a step: it is drawn under the cars */
#define FINEST_IF_MARKED 0xFF  /* likewise, set by the racer: one of the kind has been taken */
#define DIRECTORY_RELUCTANCE 3 /* steps by which a second doubling is put off */
#define OBJECT_KIND_MASK 0x3F
#define OBJECT_COARSENESS_SHIFT 6
