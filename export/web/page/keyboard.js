// The computer's keys, as the Next's.

const MATRIX = `caps z x c v  a s d f g  q w e r t  1 2 3 4 5  0 9 8 7 6
                p o i u y  enter l k j h  space sym m n b`.split(/\s+/);

/** @type {Readonly<Record<string, string[] | undefined>>} */
const NAMED_KEYS = {
  ArrowLeft: ["caps", "5"],
  ArrowDown: ["caps", "6"],
  ArrowUp: ["caps", "7"],
  ArrowRight: ["caps", "8"],
  Enter: ["enter"],
  " ": ["space"],
};

/**
 * A key goes by its label or, in a layout that has no Latin letter there, by its place.
 * @param {{key: string, code: string}} event
 * @returns {bigint}
 */
function matrixBits({ key, code }) {
  const label = /^[a-z0-9]$/i.test(key) ? key : /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  const names = NAMED_KEYS[key] ?? (label ? [label.toLowerCase()] : []);
  return names.reduce((bits, name) => bits | (1n << BigInt(MATRIX.indexOf(name))), 0n);
}

export class Keys {
  /** @type {Map<string, bigint>} by place, since a label can change while its key is down */
  #held = new Map();
  #tapped = 0n;

  constructor() {
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("keyup", (event) => this.#held.delete(event.code));
    addEventListener("contextmenu", () => this.releaseAll());
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    // A Mac reports no release while Command is down.
    if (event.metaKey) this.releaseAll();
    const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
    const isForButton = event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key);
    const bits = matrixBits(event);
    if (!bits || isShortcut || isForButton) return;
    event.preventDefault();
    if (event.target instanceof HTMLButtonElement) event.target.blur();
    document.body.classList.remove("by-touch");
    this.#held.set(event.code, bits);
    this.#tapped |= bits;
  }

  /** It chooses and fires nitro, as fire does, but never changes gear. */
  tapEnter() {
    this.#tapped |= matrixBits({ key: "Enter", code: "Enter" });
  }

  releaseAll() {
    this.#held.clear();
    this.#tapped = 0n;
  }

  /** @returns {bigint} what is down, or has been since the last call */
  take() {
    const keys = [...this.#held.values()].reduce((all, bits) => all | bits, this.#tapped);
    this.#tapped = 0n;
    return keys;
  }
}
