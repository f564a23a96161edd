/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new TypeError(`The page lacks #${id}`);
  return found;
}

/**
 * A file that the page carries, deflated and in base 64.
 * @param {string} id
 * @returns {Promise<ArrayBuffer>}
 */
export function carriedFile(id) {
  const packed = Uint8Array.from(atob(element(id, HTMLScriptElement).text), (c) => c.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).arrayBuffer();
}
