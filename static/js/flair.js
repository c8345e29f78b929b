// What makes a change visible: cash that pops, and rows that slide to their new place.
import { afterPush } from "./live.js";
import { calm, find, findAll } from "./page.js";

/** @type {Map<string, number>} */
const purses = new Map();
/** @type {Map<string, number>} */
const places = new Map();
const signed = new Intl.NumberFormat(`${document.documentElement.lang}-u-nu-latn`, { signDisplay: "always" });

/** @param {ParentNode} region */
function animate(region) {
  for (const cash of findAll("[data-purse]", region)) {
    // On the scoreboard the change stands under the total, and so is the total's.
    const [purse, now] = [cash.dataset.purse ?? "", Number(cash.dataset.total ?? cash.dataset.cash)];
    const change = now - (purses.get(purse) ?? now);
    if (change) cash.dataset.change = signed.format(change);
    purses.set(purse, now);
  }
  for (const list of findAll(".standings, .bidders", region)) {
    findAll("[data-row]", list).forEach((row, place) => {
      const key = `${list.className} ${row.dataset.row}`;
      const moved = (places.get(key) ?? place) - place;
      if (moved && !calm.matches) {
        row.animate(
          { transform: [`translateY(${moved * 112}%)`, "none"] },
          { duration: 450, easing: "ease-in-out" },
        );
      }
      places.set(key, place);
    });
  }
}

export function wireFlair() {
  animate(document);
  afterPush((changed) => {
    for (const name of changed) if (name !== "prompt" && name !== "fresh") animate(find(`#${name}`));
  });
}
