; What rivals.s and vehicles.s share. Depths are in 64ths of a segment beyond the near plane.
PLAYER_DEPTH = 11                       ; of the tail of the player's car
LAST_BEHIND = 56                        ; how far short of the near plane a lorry still shows
TABLE_BYTES = 2 * DIRECTORY_STEPS
