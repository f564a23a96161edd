; Projects the 64 segment boundaries ahead, near to far, and hands each stretch that shows above
; the clip row to raster.s.
;
; A point's place on the screen is the mean direction of the road up to it, weighted by distance.
; So each segment pulls the last boundary's place towards its own direction by 256 / z of the gap,
; and neither a world coordinate nor a division is needed. Two values are followed:
;   shift  how far left of the screen's middle the road's centre is, in 16ths of a pixel
;   lift   how far above the horizon it is, in 64ths
#include "../macros.inc"

        .globl  dma_copy, raster_segment, raster_far_segment, raster_next, far_width
        .globl  _view_horizon, _view_fraction, _view_shift, _view_segment
        .globl  _road_length, _road_ring, _road_segment

NEAR_SCALE = 52429                      ; 65536 * 256 / VIEW_NEAR

        ASSERT_EQUAL sizeof.ViewRecord,ViewRecord.clip+3
        ASSERT_EQUAL sizeof.ViewRecord,sizeof.SegmentRecord
        ASSERT_EQUAL VIEW&7,0
        ASSERT_EQUAL SegmentRecord.flags,SegmentRecord.width+1

        .area   _HOT

; One segment. It leaves the far boundary's lift and shift in place of the curve and rise.
; In: SP the view record, BC the factor. Out: HL lift; SP as it was.
; Clobbers: AF, DE.
        .macro  PROJECT
        pop     de
        ld      hl, (heading)
        or      a
        sbc     hl, de
        ld      (heading), hl
        sra     d
        rr      e
        add     hl, de                  ; the chord has half of the segment's own turn
        ld      de, (shift)
        or      a
        sbc     hl, de
        MULTIPLY
        ld      hl, (shift)
        add     hl, de
        ld      (shift), hl
        ex      (sp), hl
        ld      de, (lift)
        or      a
        sbc     hl, de
        MULTIPLY
        ld      hl, (lift)
        add     hl, de
        ld      (lift), hl
        push    hl
        .endm

; A steady bend rounds the same way segment after segment, so what one product loses is carried
; to the next.
; In: HL signed, C the factor in 4096ths, B 4, A what was lost. Out: DE the product, A.
; Clobbers: F.
        .macro  MULTIPLY_FAR ?positive
        ld      d, l
        ld      e, c
        mul     d, e
        add     a, d                    ; no far factor is within 15 of overflowing this
        ld      d, h
        ld      e, c
        mul     d, e
        add     de, a
        bit     7, h
        jp      z, positive
        ld      a, d
        sub     c
        ld      d, a
positive:
        ld      a, e
        and     #15
        bsra    de, b
        .endm

; In: HL lift. Out: DE clip_lift, HL the difference, flag P if the segment shows. Clobbers: nothing.
        .macro  TEST_CLIP
        ld      de, (clip_lift)
        or      a
        sbc     hl, de
        .endm

; Rasterises the segment if it shows.
; In: HL lift, SP the view record, IY its scale. Out: nothing. Clobbers: all but SP and IY.
        .macro  RASTER ?done
        TEST_CLIP
        ld      hl, #done
        jp      p, raster_segment
done:
        .endm

; Records the clip row in place of the segment's flags, and moves on.
; In: SP the view record. Out: SP the next one, IY two more. Clobbers: AF, HL.
        .macro  NEXT_SEGMENT
        ld      hl, #ViewRecord.clip
        add     hl, sp
        ld      a, (_view_clip)
        ld      (hl), a
        ld      a, #SEGMENT_SIZE - ViewRecord.clip
        add     hl, a
        ld      sp, hl
        inc     iyl
        inc     iyl
        .endm

; In: the view_ variables. Out: VIEW, VIEW_SCALES, LINES, view_clip.
; Clobbers: all but IX; windows 2 and 3.
_view_project::
        push    ix
        call    fetch_segments
        call    fetch_scales
        call    start_at_near_plane
        nextreg #REG_MMU3_53, #PAGE_RECIPROCALS
        ld      (project_stack), sp
        ld      sp, #VIEW
        ld      iy, #VIEW_SCALES
        jr      near_factor_ready

near:   ld      c, 0 (iy)
        ld      b, 1 (iy)
near_factor_ready:
        PROJECT
        RASTER
        NEXT_SEGMENT
        ld      a, iyl
        cp      #<(VIEW_SCALES + 2 * VIEW_NEAR_SEGMENTS)
        jp      nz, near

        ld      a, (_view_fraction)
        ld      d, a
        ld      e, #VIEW_SEGMENTS / 4
        mul     d, e
        add     de, #WINDOW_3 + RECIPROCALS_FACTORS + VIEW_NEAR_SEGMENTS
        ld      iyl, e
        ld      iyh, d
        ld      a, #8
        or      a
        ex      af, af'
        ld      a, #8
        ld      b, #4
        ld      c, 0 (iy)
        or      a
        ; PROJECT and NEXT_SEGMENT again, with the variables held in the instructions, and what the
        ; products lost in A and A'. Each turn begins with no carry, in F or F'.
far:    pop     de
heading = . + 1                         ; of the road against the camera, in the shift's terms
        ld      hl, #0
        sbc     hl, de
        ld      (heading), hl
        sra     d
        rr      e
        add     hl, de
shift = . + 1
        ld      de, #0
        or      a
        sbc     hl, de
        MULTIPLY_FAR
        ld      hl, (shift)
        add     hl, de
        ld      (shift), hl
        ex      af, af'
        ex      (sp), hl
lift = . + 1
        ld      de, #0
        sbc     hl, de
        MULTIPLY_FAR
        ex      af, af'
        ld      hl, (lift)
        add     hl, de
        ld      (lift), hl
        push    hl
clip_lift == . + 1                      ; the least lift that reaches above the clip row
        ld      de, #0
        or      a
        sbc     hl, de
        jp      p, far_shows
far_next:
        ld      hl, #ViewRecord.clip
        add     hl, sp
_view_clip == . + 1
        ld      (hl), #0
        inc     l
        inc     l
        inc     hl
        ld      sp, hl
        inc     iyl
        ld      c, 0 (iy)               ; each place's factors are followed by a 0
        inc     c
        dec     c
        jp      nz, far

        pop     de                      ; the vanishing point: on the horizon, with no width
        pop     de
        ld      hl, (shift)
        push    hl
        ld      hl, #0
        ld      iy, #VIEW_SCALES + 2 * VIEW_SEGMENTS
        ld      (VIEW_SCALES + 2 * VIEW_SEGMENTS), hl
        push    hl
        RASTER
        ld      sp, (project_stack)
        pop     ix
        ret

far_shows:
        ld      (shift_lost), a
        ex      af, af'
        ld      (lift_lost), a
        jp      raster_far_segment
far_resume::
lift_lost = . + 1
        ld      a, #0
        or      a
        ex      af, af'
shift_lost = . + 1
        ld      a, #0
        ld      b, #4
        jp      far_next

; Copies the segments in view to VIEW, so that nothing later need mind the ends of the lap.
; In: view_segment. Out: VIEW, and up to two records past it. Clobbers: all but IX; window 2.
fetch_segments:
        ld      hl, #VIEW
        ld      (fetch_target), hl
        ld      de, (_view_segment)
        ld      a, #VIEW_SEGMENTS + 1
1$:     ld      hl, #0                  ; where this stretch ends: a run-up on the line
        bit     7, d
        jr      nz, 2$
        ld      hl, (_road_length)
        ld      b, a
        ld      a, d
        or      #>(SEGMENTS_PER_PAGE - 1)
        cp      h
        jr      nc, 5$
        inc     a                       ; or the lap's next page
        ld      h, a
        ld      l, #0
5$:     ld      a, b
2$:     scf
        sbc     hl, de                  ; its segments less one; a run-off has them all
        inc     h
        dec     h
        jr      nz, 3$
        cp      l
        jr      z, 3$
        inc     hl
        jr      nc, 4$
3$:     ld      l, a
4$:     sub     l
        push    af
        ld      a, l
        ex      de, hl
        push    hl
        push    af
        call    fetch_stretch
        pop     af
        pop     hl
        add     hl, a
        ld      de, (_road_ring)
        or      a
        sbc     hl, de
        jr      z, 6$                   ; a circuit's seam
        add     hl, de
6$:     ex      de, hl
        pop     af
        jr      nz, 1$
        ret

; In: HL the first segment, A how many, fetch_target. Out: fetch_target. Clobbers: all but IX.
fetch_stretch:
        ld      d, a
        ld      e, #SEGMENT_SIZE
        mul     d, e
        push    de
        call    _road_segment
        pop     bc
fetch_target = . + 1
        ld      hl, #0
        push    hl
        add     hl, bc
        ld      (fetch_target), hl
        pop     hl
        ex      de, hl
        bit     7, h                    ; an apron's records are not in a window
        jp      z, dma_copy
        push    bc
        push    de
        ld      bc, #2 * SEGMENT_SIZE
        ldir
        pop     hl                      ; a copy that overlaps itself repeats the pair
        pop     bc
        jp      dma_copy

; In: view_fraction. Out: VIEW_SCALES. Clobbers: AF, BC, DE, HL, window 3.
fetch_scales:
        nextreg #REG_MMU3_53, #PAGE_DEPTHS
        ld      a, (_view_fraction)
        ld      d, a
        ld      e, #2 * VIEW_SEGMENTS / 4
        mul     d, e
        add     de, #WINDOW_3
        ex      de, hl
        ld      de, #VIEW_SCALES
        ld      bc, #2 * VIEW_SEGMENTS
        jp      dma_copy

; Makes the near plane a boundary of its own, and shortens the first segment to suit.
; In: the view_ variables, VIEW, VIEW_SCALES. Out: BC the first segment's factor.
; Clobbers: AF, DE, HL.
start_at_near_plane:
        ld      hl, #0
        ld      (heading), hl
        ld      hl, #NEAR_SCALE
        ld      (VIEW_SCALES - 2), hl
        ld      hl, (_view_shift)
        ld      (shift), hl
        ld      (VIEW - SEGMENT_SIZE + 2), hl
        ld      a, #<VIEW_SCALES
        ld      (raster_next + 1), a
        ld      a, #VIEW_ROWS
        ld      (_view_clip), a
        ld      (VIEW - SEGMENT_SIZE + ViewRecord.clip), a
        ld      a, (_view_horizon)
        ld      d, a
        ld      e, #64
        mul     d, e
        add     de, #-64 * VIEW_ROWS
        ld      (lift), de
        ld      (VIEW - SEGMENT_SIZE), de
        add     de, #64
        ld      (clip_lift), de

        ld      a, (_view_fraction)
        ld      c, a
        ld      hl, (VIEW + SegmentRecord.width)
        call    fine_width
        push    hl
        ex      de, hl
        ld      hl, (VIEW + SEGMENT_SIZE + SegmentRecord.width)
        call    fine_width
        or      a
        sbc     hl, de
        SCALE
        pop     hl
        add     hl, de
        ld      (far_width + 1), hl     ; the near plane's, for the first segment

        ld      a, c
        or      a
        jr      nz, 1$
        ld      bc, (VIEW_SCALES)
        ret
1$:     xor     a
        sub     c
        ld      c, a                    ; what is left of the segment
        ld      hl, (VIEW)
        SCALE
        ld      (VIEW), de
        ld      hl, (VIEW_SCALES)
        SCALE_UNSIGNED
        ld      b, d
        ld      c, e
        ret

; In: HL a segment's width and flags. Out: HL its width in 8.8 bits. Clobbers: AF.
fine_width:
        ld      a, h
        ld      h, l
        and     #SEGMENT_FINE_WIDTH
        ld      l, a
        ret     p
        dec     h
        ret

project_stack:  .dw     0
