// Quick typing: Enter goes to the next field of its section or [data-run], and selects its text.
import { findAll, hit } from "../page.js";

export const TYPED = "input[type=text]";

/** @param {HTMLElement | null} field */
export function enter(field) {
  field?.focus();
  if (field instanceof HTMLInputElement) field.select();
}

/** @param {(form: HTMLFormElement) => void} atTheEnd is called for Enter in a run's last field */
export function wireEnter(atTheEnd) {
  addEventListener("keydown", (event) => {
    const [field, run] = [hit(event, TYPED), hit(event, "[data-run], section")];
    if (event.key !== "Enter" || event.isComposing || !(field instanceof HTMLInputElement) || !run) return;
    event.preventDefault();
    const fields = findAll(TYPED, run.closest("[data-run]") ?? run);
    const next = fields[fields.indexOf(field) + (event.shiftKey ? -1 : 1)];
    if (next) enter(next);
    else if (field.form && !event.shiftKey) atTheEnd(field.form);
  });
}
