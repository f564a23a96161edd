// Mute, full screen, and saving the game for a real Next.
import { element } from "./elements.js";

const LONGEST_FILE_NAME = 40;

/**
 * In ASCII, which is all that the Next's browser shows.
 * @param {string} name
 * @returns {string}
 */
function nexFileName(name) {
  const words = name.normalize("NFKD").replace(/[\p{M}'’]/gu, "").toLowerCase().match(/[a-z0-9]+/g);
  return `${(words ?? ["game"]).join("-").slice(0, LONGEST_FILE_NAME)}.nex`;
}

/**
 * @param {import("./speaker.js").Speaker} speaker
 * @param {ArrayBuffer} nex
 */
export function connectToolbar(speaker, nex) {
  // A clicked button must not keep the focus, or Space would press it again.
  element("toolbar", HTMLElement).addEventListener("mousedown", (event) => event.preventDefault());

  const mute = element("mute", HTMLButtonElement);
  mute.addEventListener("click", () => {
    speaker.isMuted = !speaker.isMuted;
    mute.setAttribute("aria-pressed", String(speaker.isMuted));
  });

  const fullScreen = element("full-screen", HTMLButtonElement);
  fullScreen.hidden = !document.fullscreenEnabled;
  fullScreen.addEventListener("click", () => {
    void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  });
  document.addEventListener("fullscreenchange", () => {
    fullScreen.setAttribute("aria-pressed", String(Boolean(document.fullscreenElement)));
  });

  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([nex], { type: "application/octet-stream" }));
  link.download = nexFileName(document.title);
  element("save", HTMLButtonElement).addEventListener("click", () => link.click());
}
