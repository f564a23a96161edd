// Runs the machine by the clock, whatever the display's own rate.
import { carriedFile, element } from "./elements.js";
import { readGamepads } from "./gamepads.js";
import { Keys } from "./keyboard.js";
import { Machine } from "./machine.js";
import { Display } from "./screen.js";
import { Speaker } from "./speaker.js";
import { connectToolbar } from "./toolbar.js";
import { TouchControls } from "./touch.js";

/** In seconds. After a longer wait the game goes on from where it was. */
const LONGEST_CATCH_UP = 0.1;

class Game {
  #machine;
  #display = new Display();
  #keys = new Keys();
  #touch = new TouchControls(() => this.#keys.tapEnter());
  #framesOwed = 0;
  /** @type {number | undefined} */
  #lastTime;
  speaker = new Speaker();

  /** @param {Machine} machine */
  constructor(machine) {
    this.#machine = machine;
    for (const type of ["keydown", "pointerdown", "pointerup", "touchend"]) {
      addEventListener(type, () => this.speaker.wake());
    }
    addEventListener("blur", () => this.#releaseAll());
    document.addEventListener("visibilitychange", () => {
      this.#releaseAll();
      this.#lastTime = undefined;
      this.speaker.expectGap();
    });
  }

  /** Whatever is let go of elsewhere is never reported here. */
  #releaseAll() {
    this.#keys.releaseAll();
    this.#touch.releaseAll();
  }

  /** @param {number} time in milliseconds */
  advanceTo(time) {
    if (document.hidden) return;
    const seconds = Math.min((time - (this.#lastTime ?? time)) / 1000, LONGEST_CATCH_UP);
    this.#lastTime = time;
    this.#framesOwed += seconds * this.#machine.frameRate * this.speaker.pace;
    if (this.#framesOwed < 1) return;

    const gamepads = readGamepads();
    if (gamepads) this.speaker.wake();
    while (this.#framesOwed >= 1) {
      this.#framesOwed--;
      this.#machine.runFrame(this.#keys.take(), gamepads | this.#touch.take(), this.#framesOwed < 1);
      this.speaker.play(this.#machine.sound());
    }
    this.#display.show(this.#machine.picture());
  }
}

/** In a frame, the keys go to the page around it until the game is clicked. */
function followFocus() {
  const hint = element("focus-hint", HTMLElement);
  hint.hidden = document.hasFocus();
  addEventListener("focus", () => (hint.hidden = true));
  addEventListener("blur", () => (hint.hidden = false));
  addEventListener("pointerdown", () => window.focus());
}

async function main() {
  const [wasm, nex] = await Promise.all([carriedFile("player"), carriedFile("nex")]);
  const game = new Game(await Machine.boot(wasm, nex));
  connectToolbar(game.speaker, nex);
  followFocus();
  requestAnimationFrame(function onRefresh(time) {
    requestAnimationFrame(onRefresh);
    game.advanceTo(time);
  });
}

main().catch((/** @type {unknown} */ error) => {
  element("failure", HTMLElement).hidden = false;
  throw error;
});
