; Follows the walls from near to far, in pieces that grow longer with distance, and leaves their
; outlines and colours in the WallTables.
#include "walls.inc"

        .globl  _view_segment, _view_clip, _road_ring, _road_surroundings, light_materials
        .globl  timing_before_rows, nearing
        .globl  piece_begin, piece_project, piece_outline, piece_finish, lowest_pair
        .globl  top, near_top
        .globl  top_pair, near_top_pair, floor, near_floor, left_column, right_column, under_ceiling
        .globl  columns_begin, columns_of_piece, columns_of_ends, columns_finish, room
        .globl  left_edge, right_edge, fill_words, fill_pairs
        .globl  roof_ceiling, roof_mouth, roof_finish, mouths_seen

UNLIT = 2                               ; in a segment's number, and as a shade's offset
LAST_EFFORT = 8                         ; with less left, it hurries
HURRIED_ROUGHNESS = WALL_HURRIED_ROUGHNESS << WALL_ROUGHNESS_SHIFT

        .area   _CODE

; In: VIEW, VIEW_SCALES and the view_ variables. Out: walls_shown; and if so the WallTables, covers
; and view_clip, which leaves out any road that a tunnel hides.
; Clobbers: all but IX; windows 0 and 3.
_walls_trace::
        MAP_TABLES
        xor     a
        ld      (_walls_shown), a
        ld      (boundary), a
        dec     a
        ld      (in_tunnel), a          ; no mouth stands on the near plane
        call    fetch_kind
        jr      nz, 1$
        ld      a, (run)
        cp      #VIEW_SEGMENTS
        ret     z
1$:     nextreg #REG_MARK_7F, #MARK_WALLS
        call    light_materials
        nextreg #REG_MMU3_53, #PAGE_RECIPROCALS
        call    timing_before_rows
        ld      a, #LAST_EFFORT
        jr      c, 2$
        ld      a, #255
2$:     ld      (hurry_below), a
        call    begin
        call    follow
        jp      finish

; In: the first segment's kind. Out: as walls_trace, but for what finish adds. Clobbers: all but IX.
follow: ld      a, (has_walls)
        or      a
        jr      z, open_road
change: call    raise_ends
        call    spend
        ret     c
        ld      a, (has_walls)
        or      a
        jr      z, open_road
piece:  call    spend
        ret     c
        call    choose_piece
        call    piece_project
        ld      hl, (top_pair)          ; unless a crest hides all of it
        ld      de, (near_top_pair)
        ld      a, l
        AT_MOST e
        cp      d
        jr      nc, 1$
        call    piece_outline
        call    columns_of_piece
1$:     ld      a, (in_tunnel)
        or      a
        jr      z, 2$
        call    roof_ceiling
        call    note_cover
        call    narrow_tunnel           ; the walls have met,
        ld      a, (floor)
        jr      c, closed
        jr      3$
2$:     call    note_cover
3$:     ld      a, (ceiling)            ; or a ceiling and the floor
        ld      hl, #floor
        cp      (hl)
        ret     nc
        ld      a, (boundary)
        cp      #VIEW_SEGMENTS
        ret     z
        ld      a, (run)
        or      a
        jr      nz, piece

        ld      hl, (left_material)
        push    hl
        ld      hl, (right_material)
        push    hl
        call    fetch_kind
        pop     hl
        or      a
        sbc     hl, bc
        pop     hl
        jr      nz, changed
        sbc     hl, de
        jr      z, piece
changed:
        call    spend
        jr      nc, change
        ret

closed: ld      (closed_pairs), a
        ret

open_road:
        ld      a, (run)
        ld      hl, #boundary
        add     a, (hl)
        cp      #VIEW_SEGMENTS
        ret     nc
        ld      (hl), a
        call    fetch_kind
        jr      changed

; Only a tunnel's walls count, since a tunnel can show over the top of any other.
; In: the piece, which is in one. Out: flag C if nothing shows between them. Clobbers: A, HL.
narrow_tunnel:
        ld      hl, #tunnel_left
        ld      a, (left_column)
        AT_LEAST (hl)
        ld      (hl), a
        inc     hl
        ld      a, (right_column)
        AT_LEAST (hl)
        ld      (hl), a
        dec     hl
        scf
        adc     a, (hl)
        ret

; In: nothing. Out: flag C if the frame's effort has run out. Clobbers: A, HL.
spend:  ld      hl, #effort
        ld      a, (hl)
        sub     #1
        ld      (hl), a
        ret

; In: nothing. Out: an empty view. Clobbers: AF, BC, DE, HL.
begin:  ld      a, #1
        ld      (_walls_shown), a
        ld      a, #WALL_EFFORT
        ld      (effort), a
        ld      hl, #covers
        ld      (next_cover), hl
        xor     a
        ld      (ceiling), a
        ld      (mouths_seen), a
        ld      (closed_pairs), a
        call    piece_begin
        call    columns_begin
        ld      de, #0
        ld      (tunnel_left), de       ; and right
        ld      hl, #WallTables.left + WALL_PAIRS
        call    1$
        ld      hl, #WallTables.right + WALL_PAIRS
        call    1$
        ld      hl, #WallTables.ink + WALL_PAIRS
        call    1$
        ld      hl, #WallTables.cover + WALL_PAIRS
1$:     ld      a, #WALL_PAIRS / 2
        jp      fill_words

; In: what follow leaves. Out: the last rows and colours, view_clip. Clobbers: all but IX.
finish: ld      hl, (next_cover)
        ld      (hl), #NO_BOUNDARY
        call    piece_finish
        call    columns_finish
        call    roof_finish
        ld      a, (ceiling)
        cp      #WALL_SKY_PAIRS + 1
        jr      c, 1$
        ld      hl, #WallTables.left + WALL_SKY_PAIRS
        ld      c, #255                 ; a ceiling so low has no rows, and passes for wall
        call    fill_pairs
        ld      a, #WALL_PAIRS
        ld      (lowest_pair), a
1$:     ld      hl, #closed_pairs
        AT_LEAST (hl)
        AT_MOST #WALL_SKY_PAIRS
        add     a, a
        ld      hl, #_view_clip
        AT_LEAST (hl)
        ld      (hl), a
        ret

; In: boundary. Out: the kind of the segment that starts there, with its materials in DE and BC too;
; flag Z if it has no wall. Clobbers: all but IX; window 3, which is left with the reciprocals.
fetch_kind:
        ld      hl, (_view_segment)
        ld      a, (boundary)
        add     hl, a
        ld      de, (_road_ring)
        or      a
        sbc     hl, de
        jr      nc, 1$
        add     hl, de
1$:     ld      a, l
        ld      (segment), a
        call    _road_surroundings
        push    de
        pop     iy
        ld      a, SurroundingsRecord.wall_run (iy)
        ld      b, a
        and     #WALL_RUN_MASK
        inc     a
        ld      (run), a
        ld      a, b
        and     #~WALL_RUN_MASK & 0xFF
        ld      (roughness), a
        ld      a, (in_tunnel)
        ld      (was_in_tunnel), a
        ld      a, SurroundingsRecord.road (iy)
        and     #IN_TUNNEL
        ld      (in_tunnel), a
        ld      de, #MATERIAL(MATERIAL_LINING)
        ld      b, d
        ld      c, e
        jr      nz, 2$
        ld      a, SurroundingsRecord.right (iy)
        call    material_of_ground
        ld      b, d
        ld      c, e
        ld      a, SurroundingsRecord.left (iy)
        call    material_of_ground
2$:     ld      (left_material), de
        ld      (right_material), bc
        nextreg #REG_MMU3_53, #PAGE_RECIPROCALS
        ld      a, b
        or      d
        ld      (has_walls), a
        ret

; In: A a ground. Out: DE its WallMaterial, or 0 if it is no wall. Clobbers: AF, HL.
material_of_ground:
        ld      hl, #WallTables.material_of_ground
        add     hl, a
        ld      a, (hl)
        ld      d, a
        ld      e, #sizeof.WallMaterial
        mul     d, e
        or      a
        ret     z
        add     de, #WallTables.materials
        ret

; In: boundary, segment. Out: level and shade, as offsets into a WallMaterial; E boundary, C segment.
; Clobbers: AF, HL.
        .macro  CHOOSE_SHADE
        ld      hl, (boundary)
        ld      e, l
        ld      c, h
        ld      a, l
        ld      hl, #WallTables.levels
        add     hl, a
        ld      a, c
        and     #UNLIT
        ld      l, (hl)
        add     a, l
        ld      h, a
        ld      (level), hl
        .endm

; Pieces end on round numbers of the lap's segments, so that they keep their places as the car moves.
; In: boundary, segment, run. Out: level, shade, length; the other three at the piece's far end.
; Clobbers: AF, BC, DE, HL.
choose_piece:
        CHOOSE_SHADE
        ld      a, (effort)
hurry_below = . + 1
        cp      #0
        sbc     a, a
        ld      d, a                    ; D not 0 to hurry
roughness = . + 1
        ld      a, #0
        jr      nc, 1$
        AT_MOST #HURRIED_ROUGHNESS
1$:     or      e
        ld      hl, #WallTables.piece_masks
        add     hl, a
        ld      b, (hl)
        ld      a, e
        cp      #WALL_FIRST_HURRIED
        jr      c, 3$
        inc     d
        jr      z, 2$
        call    is_hidden
        jr      nc, 3$
2$:     ld      a, (level)              ; four times as long, and so too long for stripes
        add     a, #UNLIT
        ld      (shade), a
        ld      a, b
        add     a, a
        add     a, a
        or      #3
        and     #WALL_LONGEST_PIECE - 1
        ld      b, a
3$:     ld      a, c
        cpl
        and     b
        ld      l, e
        inc     a
run = . + 1
        ld      b, #0                   ; segments, from here, of this kind
        AT_MOST b
        add     a, l
        AT_MOST #VIEW_SEGMENTS
        ld      e, a
        sub     l
        ld      (length), a
        ld      l, a
        add     a, c
        ld      d, a
        ld      (boundary), de
        ld      a, b
        sub     l
        ld      (run), a
        ret

; What has gone behind a nearer wall needs no care, unless the road climbs and may lift its top out.
; In: the last piece. Out: flag C if the next is hidden. Clobbers: A, HL.
is_hidden:
        ld      a, (room)
        or      a
        jr      z, 1$
        ld      a, (nearing)
        ld      hl, #in_tunnel          ; whose ceiling may still show
        or      (hl)
        ret     nz
1$:     push    de
        ld      hl, (top)
        ld      de, (near_top)
        sbc     hl, de
        pop     de
        add     hl, hl
        ccf
        ret     nc
        ld      a, (top_pair)
        add     a, a
        ld      hl, #_view_clip
        cp      (hl)
        ret

; A wall that begins shows its end, which is a piece of no length. A tunnel's is a hillside.
; In: the kind that starts at `boundary`. Out: nothing. Clobbers: all but IX.
raise_ends:
        call    piece_project
        CHOOSE_SHADE
        call    note_cover
        ld      a, (in_tunnel)
        or      a
        call    nz, narrow_tunnel
        ld      a, (was_in_tunnel)
        cpl
        ld      hl, #in_tunnel
        and     (hl)
        call    nz, roof_mouth
        ld      hl, (top_pair)
        ld      a, l
        cp      h
        call    c, columns_of_ends

; In: boundary and the two sides. Out: a WallCover more. Clobbers: AF, C, HL.
note_cover:
next_cover = . + 1
        ld      hl, #0
        ld      a, (boundary)
        ld      (hl), a
        inc     hl
        ld      a, (left_edge)
        ld      (hl), a
        ld      a, (left_column)
        cp      (hl)
        rr      c
        inc     hl
        ld      a, (right_edge)
        ld      (hl), a
        ld      a, (right_column)
        cp      (hl)
        rr      c
        inc     hl
        ld      a, (ceiling)
        ld      (hl), a
        inc     hl
        ld      a, (under_ceiling)
        rra
        ld      a, c
        rra
        cpl
        ld      c, a
        ld      a, (in_tunnel)
        or      #~IN_TUNNEL & 0xFF
        and     c
        rlca
        rlca
        rlca
        ld      (hl), a
        inc     hl
        ld      (next_cover), hl
        ret

ceiling::       .db     0               ; the pairs that ceilings and hillsides have
closed_pairs:   .db     0               ; those in which a tunnel's walls have met
tunnel_left:    .db     0               ; the columns that those have so far
tunnel_right:   .db     0
effort:         .db     0

; The kind of segment.
left_material:: .dw     0               ; its address, or 0 for no wall
right_material::
                .dw     0
has_walls:      .db     0
in_tunnel::     .db     0
was_in_tunnel:  .db     0

; The piece. Some of these are read two at a time.
boundary::      .db     0               ; at its far end
segment::       .db     0               ; the low byte of the number of the next
level::         .db     0
shade::         .db     0
length::        .db     0

; A change makes two, and there is one that is not paid for.
covers::        .ds     (WALL_EFFORT + 4) * sizeof.WallCover
