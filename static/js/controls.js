// Buttons and forms that carry a command in data-do.
import { hubTime } from "./clock.js";
import { act, afterPush } from "./live.js";
import { find, findAll, hit, htmx, screen } from "./page.js";
import { afterCommand } from "./sheets.js";

// The push re-arms a button before the second tap of a double tap lands.
const GUARD_MS = 400;

// A burst of taps keeps the guard up, but not for ever.
const LONGEST_GUARD_MS = 1000;
const CLICK_LAG_MS = 50;

/** @type {Map<string, {timer: number, since: number}>} */
const guards = new Map();

/** @param {HTMLElement} region */
function guard(region, since = performance.now()) {
  const buttons = findAll("button", region);
  for (const button of buttons) button.setAttribute("aria-disabled", "true");
  const release = () => {
    for (const button of buttons) button.removeAttribute("aria-disabled");
  };
  clearTimeout(guards.get(region.id)?.timer);
  guards.set(region.id, { timer: setTimeout(release, GUARD_MS), since });
}

/** @param {Event} event */
function prolongGuard(event) {
  const region = hit(event, "[data-guarded]");
  const since = region && guards.get(region.id)?.since;
  if (since && find("[aria-disabled]", region) && event.timeStamp - since < LONGEST_GUARD_MS)
    guard(region, since);
}

/** @param {Element} control */
export const isReady = (control) => !control.matches(":disabled, [aria-disabled]");

/**
 * @param {HTMLElement} control
 * @param {object} command
 */
async function run(control, command) {
  if (control.dataset.sending || (control.dataset.confirm && !confirm(control.dataset.confirm))) return;
  control.dataset.sending = "yes";
  if (await act(command)) afterCommand(control);
  delete control.dataset.sending;
}

/**
 * @param {HTMLElement} button
 * @param {number} moment when it was pressed, as in event.timeStamp
 */
export function press(button, moment) {
  if (isReady(button))
    run(button, { at: Math.round(hubTime(moment)), ...JSON.parse(button.dataset.do ?? "") });
}

/**
 * A field named "deeds[]" is a list, and one named "rules.pot" goes inside "rules".
 * @param {HTMLFormElement} form
 */
function commandOf(form) {
  const command = JSON.parse(form.dataset.do ?? "");
  for (const [name, value] of new FormData(form)) {
    const [outer, inner] = name.replace("[]", "").split(".");
    if (value === "") continue;
    if (inner) command[outer][inner] = value;
    else command[outer] = name.endsWith("[]") ? [...(command[outer] ?? []), value] : value;
  }
  return command;
}

/** @param {Event} event */
function preview(event) {
  const form = hit(event, "form[data-preview]");
  if (!(form instanceof HTMLFormElement)) return;
  const target = find(".preview", form);
  target.setAttribute("hx-sync", "this:queue last");
  const message = JSON.stringify({ command: commandOf(form) });
  htmx().ajax("POST", `/${screen}/preview`, { source: target, target, values: { message } });
}

/** @param {HTMLElement} key */
function type(key) {
  const input = /** @type {HTMLInputElement} */ (find("input", key.parentElement ?? key));
  const digit = key.dataset.key;
  input.value = key.dataset.all ?? (digit ? (input.value + digit).slice(0, 9) : input.value.slice(0, -1));
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** A bid counts as the finger lands, and the other controls as it lifts. A click comes later than either. */
function wirePresses() {
  /** @type {HTMLElement | null} */
  let held = null;
  let pressedAt = -CLICK_LAG_MS;
  addEventListener("pointerdown", (event) => {
    held = event.button ? null : hit(event, "#controls > button[data-do]");
    if (held?.matches(".bid")) press(held, event.timeStamp);
    else if (!hit(event, ".pad")) prolongGuard(event);
  });
  addEventListener("pointerup", (event) => {
    if (!held) return;
    pressedAt = event.timeStamp;
    const stillOnIt = held.contains(document.elementFromPoint(event.clientX, event.clientY));
    if (stillOnIt && !held.matches(".bid")) press(held, event.timeStamp);
    held = null;
  });
  addEventListener("click", (event) => {
    const [button, key] = [hit(event, "button[data-do]"), hit(event, ".keypad button")];
    const handled = event.detail && event.timeStamp - pressedAt < CLICK_LAG_MS;
    if (button && !handled) press(button, event.timeStamp);
    if (key) type(key);
  });
}

export function wireControls() {
  const guarded = findAll("[data-guarded]");
  afterPush((changed) => {
    for (const region of guarded) if (changed.has(region.id) || changed.has("prompt")) guard(region);
  });
  wirePresses();
  addEventListener("submit", (event) => {
    const form = hit(event, "form[data-do]");
    if (!(form instanceof HTMLFormElement)) return;
    event.preventDefault();
    if (!event.submitter || isReady(event.submitter)) run(form, commandOf(form));
  });
  addEventListener("input", preview);
}
