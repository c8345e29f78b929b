import { transmit } from "../link.js";
import { liveState, prompt } from "../live.js";
import { register } from "../minigames.js";
import { hands } from "../pads.js";
import { find, findAll, screen } from "../page.js";
import { cue } from "../sound.js";

const ARROW_SPEED = 1 / 1100; // fields a millisecond
const MOST_IN_FLIGHT = 2;
const IDLE_MS = 1000;
const CLOCK_SLACK_MS = 40;
const COUNT_MS = 600;
const WHILE_HELD_MS = 500; // between reports

const hatAtHub = () => liveState.hat ?? 0.5;

/**
 * @param {HTMLElement} field
 * @param {Record<string, number>} timing
 */
export function drop(field, { first, gap, fall }) {
  const lanes = findAll(".lane", field);
  const hat = find(".hat", field);
  const countIn = find(".count-in", field);
  let counted = 0;
  let hasSteered = false;
  const lap = gap * lanes.length;
  let [x, sent, sentAt, inFlight, last, landed] = [hatAtHub(), hatAtHub(), 0, 0, 0, -1];
  let reported = Number.NEGATIVE_INFINITY;
  hands.x = undefined;
  hands.level = undefined;

  return (/** @type {number} */ now) => {
    lanes.forEach((lane, number) => {
      const since = now - (first + number * gap - fall);
      const fallen = (since < 0 ? -1 : since % lap) / fall;
      if (lane.classList.toggle("falling", fallen > 0 && fallen < 1.6))
        lane.style.transform = `translateY(${fallen * 100}%)`;
    });
    const count = Math.ceil((first - fall - now) / COUNT_MS + 1);
    if (count !== counted) {
      counted = count;
      countIn.textContent = count > 0 && count <= 3 ? String(count) : "";
      if (countIn.textContent) cue("count");
    }
    const passed = Math.floor((now - first) / gap);
    if (passed > landed) cue("tick");
    landed = Math.max(landed, passed);

    const pad = find('[data-input="steer"]');
    if (pad && hands.arrow) hands.x = x + hands.arrow * ARROW_SPEED * Math.min(now - last, 50);
    last = now;
    // This player's input moves the hat at once. Otherwise it eases towards the hub's position.
    x = pad && hands.x !== undefined ? Math.min(Math.max(hands.x, 0), 1) : x + (hatAtHub() - x) * 0.7;
    hat.style.transform = `translateX(${x * 100}%)`;
    if (!pad) return;
    // The hub waits to hear from a phone after each landing, in case a move is still on its way.
    // It pauses the game if the reports stop, and resumes at the next one.
    const landings = Math.floor(first ? (now - CLOCK_SLACK_MS - first) / gap : now / WHILE_HELD_MS);
    const reportDue = (screen === "play" || hasSteered) && landings > reported && !document.hidden;
    const moved = hands.x !== undefined && x !== sent;
    if ((moved || reportDue) && inFlight < MOST_IN_FLIGHT) {
      [sent, sentAt, reported] = [x, moved ? now : sentAt, landings];
      hasSteered = true;
      inFlight++;
      transmit({ prompt, command: { do: "steer", seat: Number(pad.dataset.seat), x, at: now } }).then(
        () => inFlight--,
      );
    } else if (!moved && now - sentAt > IDLE_MS) {
      // At rest, show where the hub has the hat, in case a move was lost or a card is steering too.
      hands.x = undefined;
    }
  };
}

register("drop", drop);
