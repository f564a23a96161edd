// The emulated ZX Spectrum Next.
import { Card } from "./card.js";

export const WIDTH = 256;
export const HEIGHT = 192;
export const SAMPLE_RATE = 48000;

/** @type {Readonly<Record<string, number>>} */
export const PAD = { right: 1, left: 2, down: 4, up: 8, fire: 16, c: 32, a: 64, start: 128 };

/** In frames. The title reads the controls once for each picture, and would miss a shorter one. */
const SHORTEST_PRESS = 3;
const N_KEYS = 40n;

/**
 * @typedef {object} Player
 * @property {WebAssembly.Memory} memory
 * @property {(size: number) => number} player_file
 * @property {() => number} player_start
 * @property {(low: number, high: number, pad: number, isDrawn: boolean) => void} player_run_frame
 * @property {() => number} player_frame_rate
 * @property {() => number} player_picture
 * @property {() => number} player_sound
 * @property {() => number} player_sound_length
 */

export class Machine {
  #player;
  #lastDown = 0n;
  /** @type {bigint[]} what went down in each of the latest frames: the keys, then the pad */
  #presses = [];

  /**
   * @param {ArrayBuffer} wasm
   * @param {ArrayBuffer} nex
   * @returns {Promise<Machine>}
   */
  static async boot(wasm, nex) {
    /** @type {Card} */
    const card = new Card(() => new Uint8Array(player.memory.buffer));
    const env = { card_open: card.open.bind(card), card_read: card.read.bind(card), card_write: card.write.bind(card) };
    const { instance } = await WebAssembly.instantiate(wasm, { env });
    const player = /** @type {Player} */ (instance.exports);
    const place = player.player_file(nex.byteLength);
    if (place) new Uint8Array(player.memory.buffer).set(new Uint8Array(nex), place);
    if (!place || !player.player_start()) throw new Error("The game cannot be loaded");
    return new Machine(player);
  }

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
  }

  /** @returns {number} */
  get frameRate() {
    return this.#player.player_frame_rate();
  }

  /**
   * @param {bigint} keys a bit for each key of the matrix
   * @param {number} pad
   * @param {boolean} isDrawn
   */
  runFrame(keys, pad, isDrawn) {
    const down = keys | (BigInt(pad) << N_KEYS);
    this.#presses = [down & ~this.#lastDown, ...this.#presses].slice(0, SHORTEST_PRESS);
    this.#lastDown = down;
    const held = this.#presses.reduce((all, bits) => all | bits, down);

    // No real pad can give both, and the game would take it for no pad at all.
    const bothWays = PAD.left | PAD.right;
    let buttons = Number(held >> N_KEYS);
    if ((buttons & bothWays) === bothWays) buttons &= ~bothWays;
    const [low, high] = [held & 0xffffffffn, (held >> 32n) & 0xffn];
    this.#player.player_run_frame(Number(low), Number(high), buttons, isDrawn);
  }

  /** @returns {ImageData} */
  picture() {
    const { memory, player_picture } = this.#player;
    const pixels = new Uint8ClampedArray(memory.buffer, player_picture(), WIDTH * HEIGHT * 4);
    return new ImageData(pixels, WIDTH, HEIGHT);
  }

  /** @returns {Int16Array} the last frame's samples, left and right in turn */
  sound() {
    const { memory, player_sound, player_sound_length } = this.#player;
    return new Int16Array(memory.buffer, player_sound(), 2 * player_sound_length());
  }
}
