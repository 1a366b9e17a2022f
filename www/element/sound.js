// A few soft notes for each answer.

/** Pitches in hertz. @type {Record<string, number[]>} */
const TUNES = { hit: [523, 784], miss: [196], won: [523, 659, 784, 1047], lost: [294, 247, 196] };
const NOTE_SECONDS = 0.11;

/** @type {AudioContext | undefined} */
let audio;

/** @param {import("../pkg/evil_hangman.js").View} view */
export function play({ status, outcome }) {
  if (outcome !== "hit" && outcome !== "miss") return;
  audio ??= new AudioContext();
  let time = audio.currentTime;
  for (const frequency of TUNES[status] ?? TUNES[outcome]) {
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain
      .setValueAtTime(0.15, time)
      .exponentialRampToValueAtTime(0.001, time + 3 * NOTE_SECONDS);
    note.connect(volume).connect(audio.destination);
    note.start(time);
    note.stop(time + 3 * NOTE_SECONDS);
    time += NOTE_SECONDS;
  }
}
