// A control that has just appeared, moved or changed its job ignores presses for a moment, and is drawn faint.
// Otherwise a double tap would press two things. Every other control takes every press.
import { aroundSwap } from "./live.js";
import { find, findAll, hit } from "./page.js";

// The big buttons are pressed all evening, and re-arm sooner than a slow double click lasts.
const BIG_BUTTONS_MS = 400;
const OTHERS_MS = 550;
// A keypad takes no double tap as it opens, but must not lose a quick typist's first digit.
const BRIEF_MS = 250;
// A burst of taps keeps the guard up, but not for ever.
const LONGEST_MS = 1000;
export const UNMOVED_PX = 8;
// A button is steady if it never moves, and always does the same.
const CONTROLS = "button:not([data-steady]), a, summary, .choice, .choice input";
// These are pressed several times in a row, and keep their job although each press takes another step.
export const REPEATED = "#undo, #redo";

/** @type {Map<HTMLElement, {since: number, until: number, timer: number}>} */
const guards = new Map();
/** @type {WeakMap<HTMLElement, HTMLElement>} a control that was drawn again, and its new copy */
const copies = new WeakMap();
let pressBeganGuarded = false;
/** @type {HTMLElement | null} */
let landedOn = null;

/** @param {HTMLElement} control */
const waitOf = (control) =>
  "brief" in control.dataset ? BRIEF_MS : control.closest("#controls") ? BIG_BUTTONS_MS : OTHERS_MS;

/** @param {HTMLElement} control */
function guard(control, since = performance.now(), until = performance.now() + waitOf(control)) {
  const release = () => {
    guards.delete(control);
    control.removeAttribute("aria-disabled");
  };
  clearTimeout(guards.get(control)?.timer);
  guards.set(control, { since, until, timer: setTimeout(release, until - performance.now()) });
  control.setAttribute("aria-disabled", "true");
}

/**
 * What it does, and what it says.
 * @param {HTMLElement} control
 */
function jobOf(control) {
  if (control.matches(REPEATED)) return control.id;
  const command = control.closest("[data-do]")?.getAttribute("data-do");
  const attributes = ["data-sheet", "href", "value"].map((name) => control.getAttribute(name));
  return JSON.stringify([command, ...attributes, control.textContent]);
}

/**
 * @param {DOMRect} was
 * @param {DOMRect} is
 */
const hasMoved = (was, is) =>
  Math.max(
    ...[was.left - is.left, was.right - is.right, was.top - is.top, was.bottom - is.bottom].map(Math.abs),
  ) > UNMOVED_PX;

/**
 * Call it before those regions change, and what it returns once they have.
 * @param {HTMLElement[]} regions
 */
export function guardChanges(regions) {
  const controls = () => regions.flatMap((region) => findAll(CONTROLS, region));
  const before = controls()
    .map((control) => ({ control, job: jobOf(control), box: control.getBoundingClientRect() }))
    .filter(({ box }) => box.width);
  return () => {
    const since = performance.now();
    for (const control of controls()) {
      const job = jobOf(control);
      const index = before.findIndex((it) => it.job === job);
      if (index < 0) {
        guard(control, since);
        continue;
      }
      const [was] = before.splice(index, 1);
      const running = guards.get(was.control);
      if (control !== was.control) copies.set(was.control, control);
      if (running) guard(control, running.since, running.until);
      else if (was.control.dataset.sending) guardFromDoubleTap(control);
      // Measuring before the frame would lay the page out twice.
      requestAnimationFrame(
        () => hasMoved(was.box, control.getBoundingClientRect()) && guard(control, since),
      );
    }
  };
}

/**
 * The control itself, or the copy that has taken its place and its job.
 * @param {HTMLElement | undefined} control
 * @returns {HTMLElement | undefined}
 */
export const latestCopy = (control) =>
  !control || control.isConnected ? control : latestCopy(copies.get(control));

/**
 * A big button that stays after its press, such as the salary, would otherwise take a double tap twice.
 * @param {HTMLElement} pressed
 */
export function guardFromDoubleTap(pressed) {
  const control = latestCopy(pressed);
  if (control?.closest("#controls") && control.matches(CONTROLS)) guard(control);
}

/** For when a sheet or another page has been lying over them. */
export function guardEverything() {
  const since = performance.now();
  for (const region of findAll("[data-guarded]"))
    for (const control of findAll(CONTROLS, region)) guard(control, since);
}

/** @param {Element} control */
export const isReady = (control) => !control.matches(":disabled, [aria-disabled]");

/** @param {PointerEvent} event */
function noteLanding(event) {
  const control = hit(event, "[aria-disabled]");
  const since = control && !control.matches(".pad, [data-brief]") && guards.get(control)?.since;
  [pressBeganGuarded, landedOn] = [Boolean(control), hit(event, "*")];
  if (!since || event.timeStamp - since >= LONGEST_MS) return;
  for (const [other, its] of guards)
    if (its.since === since && !other.matches("[data-brief]")) guard(other, since);
}

/** @param {MouseEvent} event */
function swallow(event) {
  const guarded = hit(event, "[aria-disabled]");
  // A finger's click goes to whatever is there as it lifts, such as a sheet that has opened since it landed.
  const cameUnderIt = guarded && !guarded.contains(landedOn);
  // A key or a screen reader chose its control in a sheet, and found none there by chance.
  const byChance = event.detail ? pressBeganGuarded || cameUnderIt : guarded?.closest("[data-guarded]");
  pressBeganGuarded = false;
  if (!byChance) return;
  event.preventDefault();
  event.stopPropagation();
}

export function wireGuard() {
  guardEverything();
  document.body.toggleAttribute("data-wired", true);
  aroundSwap((names) => guardChanges(names.flatMap((name) => find(`#${name}[data-guarded]`) ?? [])));
  addEventListener("pointerdown", noteLanding);
  addEventListener("click", swallow, { capture: true });
}
