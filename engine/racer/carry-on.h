#pragma once

/*
 * For Control.command. As COMMAND_RELOAD, but the host has moved the cars to suit the new lap, so
 * a race goes on whatever its length, and the traffic moves with the player.
 */
#define COMMAND_CARRY_ON 8
