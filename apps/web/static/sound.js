/** @file Short tones, which need no file. */

const NOTE_SECONDS = 0.07;
const VOLUME = 0.15;

/** @type {AudioContext | undefined} */
let audio;

/** Plays a note at each pitch, one after the other. @param {Uint16Array} pitches In hertz. */
export function play(pitches) {
  const context = (audio ??= new AudioContext());
  context.resume();
  pitches.forEach((frequency, nth) => {
    const start = context.currentTime + nth * NOTE_SECONDS;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const fading = new GainNode(context);
    fading.gain.setValueAtTime(VOLUME, start).linearRampToValueAtTime(0, start + NOTE_SECONDS);
    tone.connect(fading).connect(context.destination);
    tone.start(start);
    tone.stop(start + NOTE_SECONDS);
  });
}
