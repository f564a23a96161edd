; Moves the cars on by a tick. See cars.h.
#include "../macros.inc"

        .globl  _cars, _race_line_crossed, _road_length, _road_ring, _road_guide, _road_segment
        .globl  _handling, _track

SEGMENT = Car.place + CarPlace.segment
FRACTION = Car.place + CarPlace.fraction
ACROSS = Car.place + CarPlace.x
SPEED = Car.place + CarPlace.speed

STEERING = 96
BRAKING = 700
; A car's centre keeps within 25 * the segment's width less this, which is half a car from the edge.
EDGE_MARGIN = 1110

PAGE_BITS = 0xFF & ~>(SEGMENTS_PER_PAGE - 1) ; of a segment's high byte
NOTHING_MAPPED = 1
GUIDE_SPEEDS = WINDOW_3 + Scene.guides + Guide.speed

        .area   _DATA
_n_cars::       .ds     1

        .area   _CODE

; In: HL the car. Out: A 1 on a new segment, else 0. Clobbers: all but IX.
_car_advance::
        push    hl
        pop     iy
        ld      l, FRACTION (iy)
        ld      h, FRACTION + 1 (iy)
        ld      e, SPEED (iy)
        ld      d, SPEED + 1 (iy)
        xor     a
        add     hl, de
        ld      FRACTION (iy), l
        ld      FRACTION + 1 (iy), h
        ret     nc
; In: IY the car. Out: it is on the next segment; A 1. Clobbers: all but IX and IY.
enter_segment:
        ld      e, SEGMENT (iy)
        ld      d, SEGMENT + 1 (iy)
        inc     de
        ld      a, d
        cp      #>(LAST_SEGMENT + 1)
        jr      nz, 1$
        dec     d                       ; a run-off repeats, long out of everyone's sight
1$:     ld      SEGMENT (iy), e
        ld      SEGMENT + 1 (iy), d
        or      e
        jr      z, 2$                   ; a stage's start
        ld      hl, (_road_length)
        sbc     hl, de
        ld      a, #1
        ret     nz
        ex      de, hl
        ld      de, (_road_ring)
        or      a
        sbc     hl, de
        ld      SEGMENT (iy), l
        ld      SEGMENT + 1 (iy), h
2$:     push    iy
        push    iy
        pop     hl
        call    _race_line_crossed
        pop     iy
        ld      a, #1
        ret

; In: handling. Out: nothing. Clobbers: A.
_rivals_take_handling::
        ld      a, (_handling + HandlingRecord.rival_pull)
        ld      (pull), a
        ld      a, (_handling + HandlingRecord.rival_launch_speed)
        ld      (launch_speed), a
        ld      a, (_handling + HandlingRecord.rival_launch)
        ld      (launch), a
        ret

; Each car is read through SP, in this order.
        ASSERT_EQUAL SEGMENT,0
        ASSERT_EQUAL FRACTION,2
        ASSERT_EQUAL ACROSS,4
        ASSERT_EQUAL SPEED,6
        ASSERT_EQUAL Car.target,8
        ASSERT_EQUAL Car.cap,9
        ASSERT_EQUAL Car.pace,10
        ASSERT_EQUAL sizeof.Guide,4
        ASSERT_EQUAL sizeof.SegmentRecord,8
        ASSERT_EQUAL SegmentRecord.width,SegmentRecord.rise+2
        ASSERT_EQUAL SEGMENTS_PER_PAGE,1024

; In: nothing. Out: nothing. Clobbers: all but IX; windows 2 and 3.
_rivals_drive::
        ld      a, (_n_cars)
        dec     a
        ret     z
        ld      d, a
        ld      e, #sizeof.Car
        mul     d, e
        ld      a, #<_cars
        add     a, e
        ld      (last_rival), a
        ld      hl, (_road_length)
        ld      a, l
        ld      (length_low), a
        ex      de, hl
        xor     a
        ld      h, a
        ld      l, a
        sbc     hl, de
        ld      (minus_length), hl
        ld      (stack), sp
        ld      iy, #_cars
        ld      a, #NOTHING_MAPPED
        ld      (mapped), a

next_rival:
        ld      a, iyl
last_rival = . + 1
        cp      #0
        jr      z, all_driven
        add     a, #sizeof.Car
        ld      iyl, a
        ld      sp, iy
        pop     de
        pop     hl
        exx
        pop     hl                      ; HL' across
        exx
        pop     bc                      ; BC speed
        add     hl, bc
        ld      FRACTION (iy), l
        ld      FRACTION + 1 (iy), h
        jp      nc, look_at_road
        inc     e
        jr      z, take_care
        ld      a, e
length_low = . + 1
        cp      #0
        jr      z, take_care
        ld      SEGMENT (iy), a

look_at_road:                           ; DE the segment
minus_length = . + 1
        ld      hl, #0
        add     hl, de
        jr      c, off_the_ends
        ld      a, d
        and     #PAGE_BITS
mapped = . + 1
        cp      #0
        jr      nz, map_pages
in_pages:
        xor     d
        ld      d, a
        ex      de, hl
        add     hl, hl
        add     hl, hl
        add     hl, #GUIDE_SPEEDS
        ld      d, (hl)
        add     hl, hl
        add     hl, #0xFFFF & (WINDOW_2 + SegmentRecord.rise - 2 * GUIDE_SPEEDS)
        jp      change_speed

all_driven:
stack = . + 1
        ld      sp, #0
        ret

; The new segment may be the line, or have a new high byte.
take_care:
        ld      sp, (stack)
        call    enter_segment
        ld      a, #NOTHING_MAPPED
        ld      (mapped), a
        ld      sp, iy
        pop     de
        pop     hl
        exx
        pop     hl
        exx
        pop     bc
        jr      look_at_road

map_pages:
        ld      (mapped), a
        ld      h, a
        rrca
        rrca
        ld      l, a
        ld      a, (_track + TrackRecord.segments_page)
        add     a, l
        nextreg #REG_MMU2_52, a
        ld      a, (_track + TrackRecord.scene_page)
        add     a, l
        nextreg #REG_MMU3_53, a
        ld      a, h
        jr      in_pages

; For these segments, road_guide and road_segment change only AF, DE and HL.
off_the_ends:
        ld      (1$ + 1), sp
        ld      sp, (stack)
        ex      de, hl
        push    hl
        call    _road_guide
        pop     hl
        add     de, #Guide.speed
        ld      a, (de)
        push    af
        call    _road_segment
        ex      de, hl
        add     hl, #SegmentRecord.rise
        pop     de
1$:     ld      sp, #0

change_speed:                           ; D the guide's speed, HL the segment's rise
        exx
        pop     bc                      ; C' target
        ld      a, b
        exx
        ld      e, Car.pace (iy)
        mul     d, e
        cp      d
        jr      c, 1$
        ld      a, d
1$:     cp      b
        jr      z, steady
        jr      c, brake
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        inc     hl
        ld      a, (hl)
        ex      af, af'
        ld      h, b
        ld      l, c
        ld      b, #6
        bsra    de, b
        ld      a, h
launch_speed = . + 1
        cp      #0
        jr      nc, 2$
launch = . + 2
        add     hl, #0                  ; as the player's low gear has
2$:     cpl
pull = . + 1
        add     a, #0
        add     hl, a
        or      a
        sbc     hl, de
        jr      nc, new_speed
        bit     7, d                    ; a borrow: downhill as it should, or too steep to climb
        jr      nz, new_speed
        ld      hl, #0x100
        jr      new_speed
brake:  inc     hl
        inc     hl
        ld      a, (hl)
        ex      af, af'
        ld      hl, #-BRAKING
        add     hl, bc
        jr      c, new_speed
        ld      hl, #0
new_speed:
        ld      SPEED (iy), l
        ld      SPEED + 1 (iy), h
        ex      af, af'
        jp      steer
steady: inc     hl
        inc     hl
        ld      a, (hl)

steer:  exx                             ; A the segment's width, HL across, C target
        ld      d, a
        ld      e, #25
        mul     d, e
        add     de, #-EDGE_MARGIN
        ld      a, c
        sub     h
        jr      z, 2$
        jp      m, 1$
        add     hl, #2 * STEERING
1$:     add     hl, #-STEERING
        ld      ACROSS (iy), l
        ld      ACROSS + 1 (iy), h
2$:     bit     7, h
        jr      nz, 3$
        or      a
        sbc     hl, de
        jp      c, next_rival
        ex      de, hl
        jr      4$
3$:     add     hl, de
        jp      c, next_rival
        ld      hl, #0
        sbc     hl, de
4$:     ld      ACROSS (iy), l
        ld      ACROSS + 1 (iy), h
        jp      next_rival
