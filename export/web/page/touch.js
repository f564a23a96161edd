// The controls on a touch screen, as the Next's first pad. A thumb may slide from one to another.
import { element } from "./elements.js";
import { PAD } from "./machine.js";

export class TouchControls {
  /** @type {Map<number, HTMLElement | null>} what is under each finger */
  #fingers = new Map();
  #tapped = 0;

  /** @param {() => void} onPictureTapped */
  constructor(onPictureTapped) {
    element("screen", HTMLCanvasElement).addEventListener("touchstart", onPictureTapped, { passive: true });
    document.body.classList.toggle("by-touch", matchMedia("(pointer: coarse)").matches);
    addEventListener("pointerdown", (event) => this.#press(event));
    addEventListener("pointermove", (event) => {
      if (this.#fingers.has(event.pointerId)) this.#follow(event);
    });
    addEventListener("pointerup", (event) => this.#lift(event));
    addEventListener("pointercancel", (event) => this.#lift(event));
    // A long press would open a menu, and on an iPhone a second tap would zoom.
    addEventListener("contextmenu", (event) => {
      if (this.#fingers.size) event.preventDefault();
    });
    for (const part of document.querySelectorAll(".touch, #room")) {
      part.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    }
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const control = this.#follow(event);
    this.#tapped |= meaningOf(control);
    if (event.pointerType === "mouse") {
      if (!control) this.#lift(event);
      return;
    }
    if (event.target instanceof Element && !event.target.closest("button")) {
      document.body.classList.add("by-touch");
    }
  }

  /**
   * @param {PointerEvent} event
   * @returns {HTMLElement | null}
   */
  #follow({ pointerId, clientX, clientY }) {
    /** @type {HTMLElement | null} */
    const control = document.elementFromPoint(clientX, clientY)?.closest("[data-pad]") ?? null;
    this.#fingers.set(pointerId, control);
    this.#showHeld();
    return control;
  }

  /** @param {PointerEvent} event */
  #lift({ pointerId }) {
    this.#fingers.delete(pointerId);
    this.#showHeld();
  }

  #showHeld() {
    /** @type {Set<Element | null>} */
    const held = new Set(this.#fingers.values());
    for (const control of document.querySelectorAll("[data-pad]")) {
      control.classList.toggle("held", held.has(control));
    }
  }

  releaseAll() {
    this.#fingers.clear();
    this.#tapped = 0;
    this.#showHeld();
  }

  /** @returns {number} what is down, or has been since the last call */
  take() {
    const pad = [...this.#fingers.values()].reduce((all, at) => all | meaningOf(at), this.#tapped);
    this.#tapped = 0;
    return pad;
  }
}

/**
 * @param {HTMLElement | null} control
 * @returns {number}
 */
function meaningOf(control) {
  return PAD[control?.dataset.pad ?? ""] ?? 0;
}
