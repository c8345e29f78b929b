// Runs the mini-game in the scene, one drawing a frame, from the hub's clock.
import { hubTime } from "./clock.js";
import { afterPush } from "./live.js";
import { auction } from "./minigames/auction.js";
import { drop } from "./minigames/drop.js";
import { wirePads } from "./minigames/pads.js";
import { rail } from "./minigames/rail.js";
import { wheel } from "./minigames/wheel.js";
import { find } from "./page.js";

// Loaded with the page: a browser never retries a later import() that bad Wi-Fi once broke.
/** @type {Record<string, (stage: HTMLElement, timing: Record<string, number>) => (now: number) => void>} */
const minigames = { auction, rail, wheel, drop };
let frame = 0;

function mount() {
  cancelAnimationFrame(frame);
  const stage = find("[data-minigame]");
  if (!stage) return;
  const draw = minigames[stage.dataset.minigame ?? ""](stage, JSON.parse(stage.dataset.timing ?? "") ?? {});
  /** @param {number} moment */
  const loop = (moment) => {
    draw(hubTime(moment));
    frame = requestAnimationFrame(loop);
  };
  loop(performance.now());
}

export function wireMinigames() {
  afterPush((changed) => changed.has("scene") && mount());
  mount();
  wirePads();
}
