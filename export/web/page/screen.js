// The picture, and the glow behind it.
import { element } from "./elements.js";
import { HEIGHT, WIDTH } from "./machine.js";

const PICTURES_PER_GLOW = 10;

/**
 * A whole number, which keeps the pixels square, unless that would leave a small picture much
 * smaller still, or the screen is too fine for the difference to show.
 * @param {number} most device pixels that fit, for each of the Next's
 * @returns {number}
 */
function chooseScale(most) {
  const whole = Math.floor(most);
  return whole < 0.9 * most && (whole < 2 || devicePixelRatio >= 2) ? most : whole;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {CanvasRenderingContext2D}
 */
function painterOf(canvas) {
  const painter = canvas.getContext("2d", { alpha: false });
  if (!painter) throw new Error("There is no canvas");
  return painter;
}

export class Display {
  #room = element("room", HTMLElement);
  #screen = painterOf(element("screen", HTMLCanvasElement));
  #glow = painterOf(element("glow", HTMLCanvasElement));
  #nShown = 0;

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.#room);
    addEventListener("resize", () => this.#fit());
    this.#glow.globalAlpha = 0.3;
    this.#glow.filter = "blur(2px)";
    this.#glow.imageSmoothingQuality = "high";
  }

  #fit() {
    const { width, height } = this.#room.getBoundingClientRect();
    const scale = chooseScale(Math.min(width / WIDTH, height / HEIGHT) * devicePixelRatio);
    this.#screen.canvas.style.width = `${(WIDTH * scale) / devicePixelRatio}px`;
    this.#screen.canvas.style.height = `${(HEIGHT * scale) / devicePixelRatio}px`;
  }

  /** @param {ImageData} picture */
  show(picture) {
    this.#screen.putImageData(picture, 0, 0);
    if (this.#nShown++ % PICTURES_PER_GLOW === 0) {
      const { width, height } = this.#glow.canvas;
      this.#glow.drawImage(this.#screen.canvas, 0, 0, width, height);
    }
  }
}
