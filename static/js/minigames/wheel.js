import { register } from "../minigames.js";
import { find, reducedMotion } from "../page.js";
import { cue } from "../sound.js";

const IDLE_MS_PER_TURN = 14000;
const DRUM_ROLL_MS = 1600;
// Steady friction would be 2. A little more gives the long, teasing last few ticks.
const SLOWING = 2.5;

/**
 * @param {HTMLElement} stage
 * @param {Record<string, number>} timing angles are in turns
 */
function wheel(stage, { started, start, travel, duration }) {
  const [disc, pointer] = [find(".disc", stage), find(".pointer", stage)];
  const slices = Number(stage.dataset.slices);
  let peg = -1;
  let rolled = false;
  return (/** @type {number} */ now) => {
    const gone = Math.min(Math.max((now - started) / duration, 0), 1);
    const spun = start + travel * (reducedMotion.matches ? Math.floor(gone) : 1 - (1 - gone) ** SLOWING);
    const angle = started ? spun : reducedMotion.matches ? 0 : (now / IDLE_MS_PER_TURN) % 1;
    disc.style.transform = `rotate(${-angle}turn)`;
    // The peg that has just passed still pushes the pointer aside.
    pointer.style.transform = `rotate(${Math.max(0, 0.11 - ((angle * slices) % 1)) * 260}deg)`;
    if (started && peg !== Math.floor(angle * slices)) cue("tick");
    peg = Math.floor(angle * slices);
    if (!rolled && started + duration - now < DRUM_ROLL_MS && gone < 1) {
      rolled = true;
      cue("drumroll", (started + duration - now) / 1000);
    }
    if (gone === 1 && !stage.classList.contains("rested")) {
      stage.classList.add("rested");
      disc.children[Math.floor((angle % 1) * slices)].classList.add("won");
      cue("prize");
    }
  };
}

register("wheel", wheel);
