// A box marked data-fit shrinks its text until it fits, since names and amounts can be of any length.
import { afterPush } from "./live.js";
import { findAll } from "./page.js";

const STEP = 0.92;
const SMALLEST = 0.45;

/** @param {HTMLElement} box */
const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth;

/** @param {HTMLElement} box */
function fit(box) {
  box.style.fontSize = "";
  box.classList.remove("tight");
  // Large print scrolls instead.
  if (box.closest(".large") || !overflows(box)) return;
  box.classList.add("measuring"); // so that a tumbling die does not count as overflow
  const full = Number.parseFloat(getComputedStyle(box).fontSize);
  for (let scale = STEP; scale > SMALLEST && overflows(box); scale *= STEP) {
    box.style.fontSize = `${full * scale}px`;
    box.classList.toggle("tight", scale < STEP ** 2);
  }
  box.classList.remove("measuring");
}

export function wireFit() {
  let frame = 0;
  const fitAll = () => {
    for (const box of findAll("[data-fit]")) fit(box);
  };
  const fitSoon = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(fitAll);
  };
  afterPush(fitSoon);
  addEventListener("refit", fitSoon);
  addEventListener("resize", fitAll);
  // A preview or an opened keypad takes room from the scene.
  for (const change of ["htmx:after:swap", "toggle"]) addEventListener(change, fitAll, { capture: true });
  document.fonts.ready.then(fitAll);
}
