// The hub's clock. This device's own date is never read, so it may be wrong by any amount.

const SAMPLES_KEPT = 24;
// Some systems' and browsers' clocks move in ticks this long.
const TICK_MS = 17;

/** @type {[low: number, high: number][]} */
let bounds = [];
let offset = Number(document.body.dataset.now) - performance.now();

/** @param {number} moment on the scale of performance.now() and event.timeStamp */
export const hubTime = (moment = performance.now()) => moment + offset;

/**
 * The hub read its clock between `sent` and now, which bounds the offset. We use the middle of the overlap.
 * @param {number} sent
 * @param {number} reading
 */
export function syncClock(sent, reading) {
  /** @type {[number, number]} */
  const latest = [reading - performance.now(), reading - sent];
  // Bounds that contradict the latest are from before a sleep, or a change of the hub's clock.
  bounds = [
    ...bounds.filter(([low, high]) => low <= latest[1] + TICK_MS && high >= latest[0] - TICK_MS),
    latest,
  ].slice(-SAMPLES_KEPT);
  offset = (Math.max(...bounds.map(([low]) => low)) + Math.min(...bounds.map(([, high]) => high))) / 2;
}
