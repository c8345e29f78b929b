// The stage's sound effects: a xylophone, a toy trumpet, wood, tin and a slide whistle.
// Their times, in seconds, match the moments in static/css/show.
import { audio, chime, effects, pitch, ring, speaker, tune } from "../sound.js";

/** @type {AudioBuffer | undefined} */
let noise;

/**
 * A burst of noise around one frequency: a rattle, a drum skin, a rustle.
 * @param {number} frequency
 */
export function hiss(frequency, after = 0, length = 0.08, volume = 0.3) {
  if (!noise) {
    noise = new AudioBuffer({ length: audio.sampleRate, sampleRate: audio.sampleRate });
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  const filter = source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency }));
  ring(source, after, length, volume, filter);
}

/**
 * @param {number} from semitones
 * @param {number} to
 */
function slide(from, to, after = 0, length = 0.3, volume = 0.2) {
  const [tone, at] = [new OscillatorNode(audio), audio.currentTime + after / speaker.pace];
  tone.frequency.setValueAtTime(pitch(from), at);
  tone.frequency.exponentialRampToValueAtTime(pitch(to), at + length / 2);
  ring(tone, after, length, volume);
}

/** @param {number} semitones */
function trumpet(semitones, after = 0, length = 0.3) {
  const tone = new OscillatorNode(audio, { type: "sawtooth", frequency: pitch(semitones) });
  ring(tone, after, length, 0.14, tone.connect(new BiquadFilterNode(audio, { frequency: 1900 })));
}

function knock(after = 0) {
  slide(-2, -22, after, 0.22, 0.5);
  hiss(1300, after, 0.06, 0.5);
}

/**
 * Inharmonic partials make it sound like metal.
 * @param {number} semitones
 */
function clink(semitones, after = 0, length = 0.2, volume = 0.07) {
  for (const above of [0, 6.8, 15.3])
    ring(new OscillatorNode(audio, { frequency: pitch(semitones + above) }), after, length, volume);
}

/** @param {number} count */
function coins(count) {
  const heard = Math.min(count, 24);
  for (let coin = 0; coin < heard; coin++)
    clink(36 + Math.random() * 3 + coin / 6, 0.85 + (coin / heard) * Math.min(0.3 + count / 30, 1.3));
}

function fanfare(after = 0) {
  for (const [semitones, at] of [
    [7, 0],
    [12, 0.14],
    [16, 0.28],
    [19, 0.42],
    [16, 0.66],
  ])
    trumpet(semitones, after + at);
  for (const semitones of [12, 19, 24]) trumpet(semitones, after + 0.8, 1.4);
  hiss(7000, after + 0.8, 1, 0.12);
}

function drumRoll(after = 0, length = 1) {
  for (let at = 0; at < length; at += 0.055) hiss(900, after + at, 0.09, 0.1 + (0.25 * at) / length);
}

function whistle() {
  for (const [at, length] of [
    [0, 0.3],
    [0.28, 1],
  ])
    for (const semitones of [19, 23, 26]) slide(semitones - 1, semitones, at, length, 0.09);
}

function tally() {
  for (let step = 0; step < 18; step++) chime(7 + step, 0.5 + step * 0.1, 0.12, 0.1);
}

Object.assign(effects, {
  tick: () => hiss(2600, 0, 0.04, 0.5),
  count: () => chime(19),
  bid: (/** @type {number} */ bids) => tune([12 + Math.min(bids, 14), 19 + Math.min(bids, 14)], 0, 0.06),
  going: knock.bind(null, 0),
  pop: () => slide(7, 24, 0, 0.16),
  joined: () => tune([19, 28]),
  dice: () => {
    for (const at of [0, 0.09, 0.2, 0.29, 0.42, 0.5, 0.62]) hiss(1500 + Math.random() * 1500, at, 0.05, 0.7);
  },
  flip: () => {
    hiss(3500, 0.25, 0.3, 0.25);
    tune([16, 21, 28], 0.5, 0.08);
  },
  coins,
  sting: (/** @type {number} */ count) => {
    knock(0.3);
    for (const [step, semitones] of [3, 2, 1, 0].entries())
      trumpet(semitones, 0.3 + step * 0.3, step < 3 ? 0.4 : 1.2);
    coins(count);
  },
  buy: () => {
    slide(0, 19, 0.4, 0.5, 0.12);
    tune([12, 16, 19, 24], 0.9);
    clink(38, 1.2, 0.7);
  },
  gift: () => tune([24, 28, 31, 36, 31, 36], 0.6, 0.08),
  auction: () => {
    knock(0.55);
    tune([12, 19, 24, 28], 0.95);
  },
  no_bids: () => {
    knock(0.55);
    slide(12, 0, 0.95, 0.7);
  },
  fanfare: fanfare.bind(null, 0.2),
  crowned: () => {
    slide(31, 12, 0.3, 0.9, 0.12);
    clink(31, 0.85, 1);
    tune([19, 24, 28, 31], 1);
  },
  snatched: () => {
    slide(7, 31, 0.35, 0.5);
    tune([15, 14, 15, 14, 19], 1.1, 0.09);
  },
  bars: () => {
    for (let at = 0; at < 0.5; at += 0.16) slide(14, 21, at, 0.22, 0.1);
    knock(0.6);
    clink(-3, 0.6, 1.3, 0.16);
  },
  unlocked: () => {
    clink(26, 0.5, 0.1);
    slide(0, 24, 0.75, 0.9, 0.12);
    tune([16, 19, 24, 28], 1.2);
  },
  whistle,
  deal: () => tune([12, 19, 12, 19, 24], 0.5, 0.17),
  gentle: () => {
    for (const [step, semitones] of [0, 4, 7, 9, 12].entries()) chime(semitones, 0.2 + step * 0.3, 1.2, 0.15);
  },
  rising: () => tune([7, 9, 11, 12, 14, 16, 19, 24], 0.4, 0.08),
  drums: () => {
    drumRoll();
    knock(1.05);
  },
  drumroll: (/** @type {number} */ seconds) => drumRoll(0, seconds),
  prize: () => tune([24, 28, 31, 36], 0, 0.07),
  tally,
  winner: () => {
    tally();
    fanfare(2.3);
  },
});
