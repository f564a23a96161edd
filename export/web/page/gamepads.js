// Game pads, as the Next's first one.
import { PAD } from "./machine.js";

// Clear of a worn stick's drift, and of a finger resting on a trigger.
const STICK_TRAVEL = 1 / 3;
const TRIGGER_TRAVEL = 1 / 4;

/** By their numbers in the standard layout: A, B, X, the triggers, Start and the cross. */
const GAMEPAD_BUTTONS = new Map([
  [0, PAD.c], [1, PAD.fire], [2, PAD.a], [6, PAD.a], [7, PAD.c], [9, PAD.start],
  [12, PAD.up], [13, PAD.down], [14, PAD.left], [15, PAD.right],
]);

/** @returns {Gamepad[]} */
function connectedGamepads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // The page around a frame can forbid them.
  }
}

/** @returns {number} */
export function readGamepads() {
  const pads = connectedGamepads();
  document.body.classList.toggle("has-pad", pads.length > 0);
  let held = 0;
  for (const { axes, buttons } of pads) {
    for (const [index, meaning] of GAMEPAD_BUTTONS) {
      if (buttons[index]?.value > TRIGGER_TRAVEL) held |= meaning;
    }
    // The other axis would work the pedals in the middle of a turn.
    if (axes[0] < -STICK_TRAVEL) held |= PAD.left;
    if (axes[0] > STICK_TRAVEL) held |= PAD.right;
  }
  return held;
}
