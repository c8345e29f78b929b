import { transmit } from "../link.js";
import { hat as hatAtHub, prompt } from "../live.js";
import { find, findAll } from "../page.js";
import { cue } from "../sound.js";
import { hands } from "./hands.js";

const ARROW_SPEED = 1 / 1100; // fields a millisecond
const MOST_IN_FLIGHT = 2;
const LETTING_GO_MS = 1000;

/**
 * @param {HTMLElement} field
 * @param {Record<string, number>} timing
 */
export function drop(field, { first, gap, fall }) {
  const lanes = findAll(".lane", field);
  const hat = find(".hat", field);
  // How far down the field a thing is when it reaches the brim, in percent.
  const brim = 100 * (1 - (0.7 * hat.offsetHeight) / field.offsetHeight);
  const lap = gap * lanes.length;
  let [x, sent, sentAt, inFlight, last, landed] = [hatAtHub, hatAtHub, 0, 0, 0, -1];
  hands.hat = undefined;
  hands.level = undefined;

  return (/** @type {number} */ now) => {
    lanes.forEach((lane, number) => {
      const since = now - (first + number * gap - fall);
      const fallen = (since < 0 ? -1 : since % lap) / fall;
      if (lane.classList.toggle("falling", fallen > 0 && fallen < 1.6))
        lane.style.transform = `translateY(${fallen * brim}%)`;
    });
    const passed = Math.floor((now - first) / gap);
    if (passed > landed) cue("tick");
    landed = Math.max(landed, passed);

    const pad = find('[data-input="steer"]');
    if (pad && hands.arrow) hands.hat = x + hands.arrow * ARROW_SPEED * Math.min(now - last, 50);
    last = now;
    // Our own hand moves the hat at once. Anyone else's is followed.
    x = pad && hands.hat !== undefined ? Math.min(Math.max(hands.hat, 0), 1) : x + (hatAtHub - x) * 0.7;
    hat.style.transform = `translateX(${x * 100}%)`;
    if (!pad || hands.hat === undefined) return;
    if (x !== sent && inFlight < MOST_IN_FLIGHT) {
      [sent, sentAt] = [x, now];
      inFlight++;
      transmit({ prompt, command: { do: "steer", seat: Number(pad.dataset.seat), x, at: now } }).then(
        () => inFlight--,
      );
    } else if (now - sentAt > LETTING_GO_MS) {
      // At rest, show where the hub has the hat, in case a move was lost or a card is steering too.
      hands.hat = undefined;
    }
  };
}
