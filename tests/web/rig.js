// Runs before the page's own script. It stands in for the display, so that a test decides when
// time passes, and counts the frames that the emulator runs.
{
  const realRefresh = requestAnimationFrame.bind(window);
  const { instantiate } = WebAssembly;
  let onRefresh, onStarted, onFrame;
  let now = 0;
  let frames = 0;

  window.requestAnimationFrame = (callback) => {
    onRefresh = callback;
    onStarted();
  };

  WebAssembly.instantiate = async (bytes, imports) => {
    const player = (await instantiate(bytes, imports)).instance.exports;
    const player_run_frame = (...inputs) => {
      player.player_run_frame(...inputs);
      frames++;
      onFrame?.(player);
    };
    return { instance: { exports: { ...player, player_run_frame } } };
  };

  const audioContexts = [];
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      audioContexts.push(this);
    }
  };

  // A sandboxed frame can only be reached by messages.
  addEventListener("message", async ({ data, ports }) => ports[0].postMessage(await rig.evaluate(data)));

  const rig = (window.rig = {
    started: new Promise((resolve) => (onStarted = resolve)),
    laidOut: () => new Promise((resolve) => realRefresh(() => realRefresh(resolve))),

    evaluate(expression) {
      if (!window.length) return (0, eval)(expression);
      const { port1, port2 } = new MessageChannel();
      window[0].postMessage(expression, "*", [port2]);
      return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
    },

    // Returns how many frames ran.
    refresh(hertz, times) {
      const before = frames;
      for (let i = 0; i < times; i++) onRefresh((now += 1000 / hertz));
      return frames - before;
    },

    runTo(frame) {
      for (let spare = 3 * frame + 3; frames < frame && spare; spare--) rig.refresh(120, 1);
      return frames;
    },

    pixels() {
      const { data } = document.querySelector("#screen").getContext("2d").getImageData(0, 0, 256, 192);
      return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
    },

    middleOf(selector) {
      const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    },

    // Whether each is wholly in the window, and clear of the others.
    areInView(selector) {
      const boxes = [...document.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
      const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
      return boxes.every((a) =>
        a.width >= 36 && a.height >= 20 && a.left >= 0 && a.top >= 0 &&
        a.right <= innerWidth + 1 && a.bottom <= innerHeight + 1 &&
        !boxes.some((b) => b !== a && overlap(a, b)));
    },

    happens: (type, isDone) => new Promise((resolve) => {
      const check = () => isDone() && resolve(true);
      document.addEventListener(type, check);
      check();
    }),

    soundStarts: () => new Promise((resolve) => {
      const [context] = audioContexts;
      (context.onstatechange = () => context.state === "running" && resolve(true))();
    }),

    // Puts in a sound card whose clock runs at `speed`, and whose output is kept.
    recordSound(seconds, speed) {
      const start = now;
      const card = new OfflineAudioContext(2, seconds * 48000, 48000);
      Object.defineProperties(card, {
        state: { value: "running" },
        currentTime: { get: () => (speed * (now - start)) / 1000 },
      });
      window.AudioContext = function () {
        return card;
      };
      const made = [];
      onFrame = ({ memory, player_sound, player_sound_length }) => {
        const samples = new Int16Array(memory.buffer, player_sound(), 2 * player_sound_length());
        for (let i = 0; i < samples.length; i += 2) made.push(samples[i] / 0x8000);
      };

      // For how many seconds the card played just what the emulator made, once it had faded in.
      rig.secondsUnbroken = async () => {
        const heard = (await card.startRendering()).getChannelData(0);
        let longest = 0;
        for (let delay = 0; delay < 24000; delay++) {
          let i = 480;
          while (Math.abs(heard[delay + i] - made[i]) < 1e-4) i++;
          if (made.slice(0, i).some((sample) => sample > 0.01)) longest = Math.max(longest, i);
        }
        return longest / 48000;
      };
      rig.lastSecondHeard = async () =>
        (await card.startRendering()).getChannelData(0).findLastIndex((sample) => sample) / 48000;
    },
  });
}
