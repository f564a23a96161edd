; Finds a segment's records, wherever in the lap's pages they are. See road.h.
#include "../macros.inc"

        .globl  _road_length, _road_aprons, _track

        .area   _HOT

; In: HL the segment. Out: DE its SegmentRecord. Clobbers: AF, HL, window 2.
_road_segment::
        ld      de, (_road_length)
        or      a
        sbc     hl, de
        add     hl, de
        jr      nc, 1$
        ld      a, (_track + TrackRecord.segments_page)
        ld      e, h
        srl     e
        srl     e
        add     a, e
        nextreg #REG_MMU2_52, a
        add     hl, hl
        add     hl, hl
        add     hl, hl
        ld      a, h
        and     #0x1F
        or      #>WINDOW_2
        ld      d, a
        ld      e, l
        ret
1$:     call    apron
        bit     0, l
        ret     z
        add     de, #sizeof.SegmentRecord
        ret

        .area   _CODE

; In: HL the segment. Out: DE its Guide. Clobbers: AF, HL, window 3.
_road_guide::
        ld      de, (_road_length)
        or      a
        sbc     hl, de
        add     hl, de
        jr      nc, 1$
        ld      a, (_track + TrackRecord.scene_page)
        ld      e, h
        srl     e
        srl     e
        add     a, e
        nextreg #REG_MMU3_53, a
        ld      a, h
        and     #>(SEGMENTS_PER_PAGE - 1)
        ld      h, a
        add     hl, hl
        add     hl, hl
        add     hl, #WINDOW_3 + Scene.guides
        ex      de, hl
        ret
1$:     call    apron
        add     de, #Apron.guide
        ret

; In: HL a segment beyond a stage's ends. Out: DE its Apron. Clobbers: F.
apron:  ld      de, #_road_aprons + Aprons.run_up
        bit     7, h
        ret     nz
        ld      de, #_road_aprons + Aprons.run_off
        ret
