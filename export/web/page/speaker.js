// Queues each frame's sound to start on the very sample after the last one's.
import { SAMPLE_RATE } from "./machine.js";

// In seconds. The lead is how far ahead sound is queued; it grows on a device that falls behind.
const FIRST_LEAD = 0.06;
const LEAD_STEP = 0.02;
const MOST_LEAD = 0.2;
const FADE = 0.005;
const MOST_PACE_CHANGE = 0.005;

export class Speaker {
  /** @type {{context: AudioContext, fader: GainNode} | undefined} */
  #output;
  #lead = FIRST_LEAD;
  /** In samples on the context's clock; 0 when nothing is queued. */
  #end = 0;
  #pace = 1;
  isMuted = false;

  /** Browsers allow sound only after some input, so call this on each. */
  wake() {
    if (!this.#output) {
      const context = new AudioContext({ sampleRate: SAMPLE_RATE });
      this.#output = { context, fader: new GainNode(context, { gain: 0 }) };
      this.#output.fader.connect(context.destination);
    }
    if (this.#output.context.state !== "running") void this.#output.context.resume();
  }

  /** The sound is about to run out, through no fault of the device's. */
  expectGap() {
    this.#lead = FIRST_LEAD - LEAD_STEP;
  }

  /** @returns {number} the speed, near 1, that keeps the game in step with the sound's own clock */
  get pace() {
    return this.#pace;
  }

  /** @param {Int16Array} samples left and right in turn */
  play(samples) {
    this.#pace = 1;
    if (this.#output?.context.state !== "running" || !samples.length) return;
    const { context, fader: { gain } } = this.#output;
    const ahead = this.#end / SAMPLE_RATE - context.currentTime;
    if (this.isMuted || ahead > this.#lead + MOST_LEAD) return this.expectGap();

    if (ahead > 2 * FADE) {
      gain.cancelScheduledValues(this.#end / SAMPLE_RATE - 1.5 * FADE);
      const shortfall = Math.max(-1, Math.min(1, (this.#lead - ahead) / LEAD_STEP));
      this.#pace += shortfall * MOST_PACE_CHANGE;
    } else {
      if (this.#end) this.#lead = Math.min(this.#lead + LEAD_STEP, MOST_LEAD);
      this.#end = Math.ceil((context.currentTime + this.#lead) * SAMPLE_RATE);
      gain.setValueAtTime(0, this.#end / SAMPLE_RATE);
      gain.linearRampToValueAtTime(1, this.#end / SAMPLE_RATE + FADE);
    }
    const source = new AudioBufferSourceNode(context, { buffer: toAudioBuffer(samples) });
    source.connect(this.#output.fader);
    source.start(this.#end / SAMPLE_RATE);
    this.#end += samples.length / 2;
    // Unless more comes in time, the sound fades, where a sudden end would click.
    gain.setValueAtTime(1, this.#end / SAMPLE_RATE - FADE);
    gain.linearRampToValueAtTime(0, this.#end / SAMPLE_RATE);
  }
}

/**
 * @param {Int16Array} samples
 * @returns {AudioBuffer}
 */
function toAudioBuffer(samples) {
  const length = samples.length / 2;
  const buffer = new AudioBuffer({ length, numberOfChannels: 2, sampleRate: SAMPLE_RATE });
  for (const side of [0, 1]) {
    const channel = buffer.getChannelData(side);
    for (let i = 0; i < length; i++) channel[i] = samples[2 * i + side] / 0x8000;
  }
  return buffer;
}
