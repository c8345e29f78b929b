import { auction } from "./auction.js";
import { drop } from "./drop.js";
import { wirePads } from "./pads.js";
import { rail } from "./rail.js";
import { wheel } from "./wheel.js";

/** @type {Record<string, (stage: HTMLElement, timing: Record<string, number>) => import("../minigames.js").Draw>} */
export const minigames = { auction, rail, wheel, drop };

wirePads();
