// The machine's SD card, kept in the browser's storage. Where that fails, it lasts as long as the page.

const KEY_PREFIX = "chicane-card:";

// A NextCreation, and a NextCardError.
const OPEN_EXISTING = 0;
const CREATE_NEW = 4;
const CREATE_EMPTY = 12;
const NO_FILE = -5;
const EXISTS = -18;

export class Card {
  /** @type {Map<string, Uint8Array>} */
  #files = new Map();
  #memory;

  /** @param {() => Uint8Array} memory gives the module's, in which paths and bytes are passed */
  constructor(memory) {
    this.#memory = memory;
  }

  /**
   * @param {number} path
   * @returns {string}
   */
  #keyOf(path) {
    const memory = this.#memory();
    return KEY_PREFIX + new TextDecoder().decode(memory.subarray(path, memory.indexOf(0, path))).toLowerCase();
  }

  /**
   * @param {string} key
   * @returns {Uint8Array | undefined}
   */
  #load(key) {
    try {
      const text = this.#files.has(key) ? null : localStorage.getItem(key);
      if (text !== null) this.#files.set(key, Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)));
    } catch {
      // The page may be denied its storage, or that may hold something else.
    }
    return this.#files.get(key);
  }

  /**
   * @param {string} key
   * @param {Uint8Array} file
   */
  #store(key, file) {
    this.#files.set(key, file);
    try {
      localStorage.setItem(key, btoa(Array.from(file, (byte) => String.fromCharCode(byte)).join("")));
    } catch {
      // It is denied or full, and keeps what it had.
    }
  }

  /**
   * @param {number} path
   * @param {number} creation
   * @returns {number} the file's size, or an error
   */
  open(path, creation) {
    const key = this.#keyOf(path);
    const file = this.#load(key);
    if (file && creation !== CREATE_EMPTY) return creation === CREATE_NEW ? EXISTS : file.length;
    if (creation === OPEN_EXISTING) return NO_FILE;
    this.#store(key, new Uint8Array());
    return 0;
  }

  /**
   * @param {number} path
   * @param {number} offset
   * @param {number} bytes
   * @param {number} size
   * @returns {number} how many were read
   */
  read(path, offset, bytes, size) {
    const part = this.#load(this.#keyOf(path))?.subarray(offset, offset + size) ?? [];
    this.#memory().set(part, bytes);
    return part.length;
  }

  /**
   * @param {number} path
   * @param {number} offset
   * @param {number} bytes
   * @param {number} size
   * @returns {number} how many were written
   */
  write(path, offset, bytes, size) {
    const key = this.#keyOf(path);
    const old = this.#load(key) ?? [];
    const file = new Uint8Array(Math.max(old.length, offset + size));
    file.set(old);
    file.set(this.#memory().subarray(bytes, bytes + size), offset);
    this.#store(key, file);
    return size;
  }
}
