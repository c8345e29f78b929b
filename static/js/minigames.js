// Runs the mini-game in the scene, one drawing a frame, from the hub's clock.
import { hubTime } from "./clock.js";
import { afterPush } from "./live.js";
import { find } from "./page.js";

/** @typedef {(now: number) => void} Draw */

// Fetched once the page is up, so they cost the first load nothing.
const load = () => import("./minigames/all.js");
let frame = 0;

async function mount() {
  cancelAnimationFrame(frame);
  const stage = find("[data-minigame]");
  if (!stage) return;
  const { minigames } = await load();
  if (!stage.isConnected) return;
  const draw = minigames[stage.dataset.minigame ?? ""](stage, JSON.parse(stage.dataset.timing ?? "") ?? {});
  /** @param {number} moment */
  const loop = (moment) => {
    draw(hubTime(moment));
    frame = requestAnimationFrame(loop);
  };
  cancelAnimationFrame(frame);
  loop(performance.now());
}

export function wireMinigames() {
  afterPush((changed) => changed.has("scene") && mount());
  mount();
  setTimeout(load, 200);
}
