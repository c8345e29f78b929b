// The one dialog, filled by htmx from a button's data-sheet.
import { afterPush } from "./live.js";
import { find, hit, htmx, screen } from "./page.js";

const dialog = /** @type {HTMLDialogElement} */ (find("#sheet"));
let address = "";
let forThisStep = false;

/** @param {string} swap */
function load(swap) {
  const body = find("#sheet-body");
  return htmx().ajax("GET", `/${screen}/${address}`, { source: body, target: body, swap });
}

/** @param {HTMLElement} button */
async function open(button) {
  address = button.dataset.sheet ?? "";
  forThisStep = "step" in button.dataset;
  await load("innerHTML");
  if (!address) return; // the game moved on meanwhile
  if (!dialog.open) dialog.showModal();
  (find("#sheet-body [autofocus]") ?? dialog).focus();
}

export function closeSheet() {
  address = "";
  dialog.close();
}

/** @param {HTMLElement} control */
export function afterCommand(control) {
  if (!dialog.open || !dialog.contains(control)) return;
  if ("stay" in control.dataset) load("innerMorph");
  else closeSheet();
}

export function wireSheets() {
  dialog.tabIndex = -1;
  addEventListener("click", (event) => {
    const button = hit(event, "[data-sheet]:not([aria-disabled])");
    if (button) open(button);
  });
  afterPush((changed) => {
    if (changed.has("prompt") && forThisStep) closeSheet();
  });
}
