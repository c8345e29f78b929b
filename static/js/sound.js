// Sound on the stage, made on the spot, and a buzz on phones that can.
import { find, screen } from "./page.js";

/** @type {Record<string, number[]>} semitones above middle C, played in turn */
const TUNES = {
  tick: [31],
  read: [24, 31],
  bid: [19, 24],
  turn: [12],
  rolled: [2, -3, 4, -1],
  salary: [19, 24, 28],
  buy: [12, 16, 19, 24],
  auction: [12, 12, 19, 24],
  rent: [24, 19, 16],
  fine: [7, 4, 0],
  chance: [16, 21, 19],
  wheel: [12, 19, 24, 31],
  crown: [12, 19, 16, 24, 28],
  sale: [16, 12],
  trade: [12, 19, 12, 19],
  jailed: [14, 9, 14, 9],
  bankruptcy: [4, 3, 2, 1],
  start: [12, 16, 19, 24],
  joined: [19, 28],
  finale: [12, 12, 12, 19, 16, 19, 24, 24],
};
/** @type {Record<string, number>} */
const BUZZES = { tick: 8, bid: 30, turn: 120 };

/** @type {AudioContext | undefined} */
let audio;
export let muted = localStorage.getItem("muted") === "true";

/** @param {boolean} mute */
export function setMuted(mute) {
  muted = mute;
  localStorage.setItem("muted", String(mute));
}

/** Browsers allow sound only after a press. */
export function unlockSound() {
  audio ??= new AudioContext();
  audio.resume();
}

/** @param {string} name */
export function cue(name) {
  const watching = name === "tick" && !find("#controls .pad");
  if (screen === "play" && BUZZES[name] && !watching && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(BUZZES[name]);
  if (muted || !audio) return;
  const length = name === "tick" ? 0.04 : 0.2;
  for (const [index, semitones] of (TUNES[name] ?? []).entries()) {
    const at = audio.currentTime + index * 0.1;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 261.6 * 2 ** (semitones / 12) });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.25, at);
    volume.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
