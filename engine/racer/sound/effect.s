; Plays an effect of effects.c, an EffectStep at a time.
#include "sound.inc"

; A step is read in this order.
        ASSERT_EQUAL EffectStep.ticks,0
        ASSERT_EQUAL EffectStep.level,1
        ASSERT_EQUAL EffectStep.fade,2
        ASSERT_EQUAL EffectStep.mixer,3
        ASSERT_EQUAL EffectStep.noise_period,4
        ASSERT_EQUAL EffectStep.period,5

        .globl  _effects_chip, _sound_effects, _sound_ranks

        .area   _DATA
sound_effect_rank::
rank:   .ds     1                       ; 0 in silence
step:   .ds     2
age:    .ds     1                       ; of the step, in ticks

        .area   _CODE

; In: A the effect. Out: nothing. Clobbers: AF, DE, HL.
_sound_play::
        ld      e, a
        ld      d, #0
        ld      hl, #_sound_ranks
        add     hl, de
        ld      a, (hl)
        ld      hl, #rank
        cp      (hl)
        ret     c
        ld      (hl), a
        ld      hl, #_sound_effects
        add     hl, de
        add     hl, de
        ld      a, d
        ld      (age), a
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        ld      (step), de
        ret

; While one has a rank. In: B ticks gone by. Out: effects_chip. Clobbers: AF, DE, HL.
sound_advance_effect::
        ld      hl, (step)
        ld      a, (age)
1$:     cp      (hl)
        jr      c, 3$
        sub     (hl)
        add     hl, #sizeof.EffectStep
        ld      (step), hl
        ld      e, (hl)
        inc     e
        dec     e                       ; a step of no ticks is the end
        jr      nz, 1$
        xor     a
        ld      (rank), a
        ret

3$:     ld      d, a
        add     a, b
        ld      (age), a
        inc     hl
        ld      a, (hl)
        inc     hl
        ld      e, (hl)
        mul     d, e
        sub     e
        swapnib
        and     #0x0F
        ld      (_effects_chip + SoundChip.volumes + EFFECT), a
        inc     hl
        ld      a, (_effects_chip + SoundChip.mixer)
        and     #0xFF ^ (NO_TONE(EFFECT) | NO_NOISE(EFFECT))
        or      (hl)
        ld      (_effects_chip + SoundChip.mixer), a
        inc     hl
        ld      a, (hl)
        or      a
        jr      z, 4$
        ld      (_effects_chip + SoundChip.noise_period), a
4$:     inc     hl
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        ld      (_effects_chip + SoundChip.periods + 2 * EFFECT), de
        ret
