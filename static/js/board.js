// The board on screen: the dice tumble, then the token walks.

import { find, findAll, reducedMotion } from "./page.js";
import { cue } from "./sound.js";

const TUMBLE_MS = 750;
const STEP_MS = 120;
const LONGEST_WALK_MS = 1400;

/** @type {Map<string | undefined, number>} */
const places = new Map();
let rolls = 0;
let walking = 0;

/** @param {HTMLElement} space */
function centre(space) {
  const { x, y, width, height } = find(".footing", space).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * @param {HTMLElement} token
 * @param {number} from
 * @param {number} delay
 * @returns {number} how long it takes
 */
function walk(token, from, delay) {
  const spaces = findAll(".space");
  const steps = (Number(token.dataset.place) - from + spaces.length) % spaces.length;
  const path = Array.from({ length: steps + 1 }, (_, step) => centre(spaces[(from + step) % spaces.length]));
  const [endX, endY] = path[steps];
  const hops = path.map(([x, y]) => ({
    transform: `translate(${x - endX}px, ${y - endY}px)`,
    easing: "ease-in-out",
  }));
  const duration = Math.min(steps * STEP_MS, LONGEST_WALK_MS);
  token.animate(hops, { duration, delay, fill: "backwards" });
  for (let step = 1; step <= steps; step++) setTimeout(cue, delay + (step * duration) / steps, "tick");
  return duration;
}

/**
 * @param {boolean} fresh whether the tokens have just moved
 * @returns {number} how long the dice and the walk take
 */
export function followTokens(fresh) {
  const animated = fresh && !reducedMotion.matches;
  const rollsNow = Number(find("[data-rolls]")?.dataset.rolls ?? 0);
  const delay = rollsNow === rolls + 1 ? TUMBLE_MS : 0;
  let duration = 0;
  rolls = rollsNow;
  for (const token of findAll(".token")) {
    const from = places.get(token.dataset.seat) ?? Number(token.dataset.place);
    places.set(token.dataset.seat, Number(token.dataset.place));
    if (animated && from !== Number(token.dataset.place))
      duration = Math.max(duration, walk(token, from, delay));
  }
  const stage = find("main");
  clearTimeout(walking);
  if (!stage.classList.toggle("walking", animated && delay > 0)) return 0;
  walking = setTimeout(() => stage.classList.remove("walking"), delay + duration);
  return delay + duration;
}

export function wireBoard() {
  followTokens(false);
}
