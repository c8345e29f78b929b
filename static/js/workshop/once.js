// A double click counts once, and so does a form that is pressed again while its next page loads.
import { findAll, hit } from "../page.js";

addEventListener(
  "click",
  (event) => {
    if (!hit(event, event.detail > 1 ? "button" : "button[aria-disabled]")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  { capture: true },
);
addEventListener("submit", (event) => {
  if (hit(event, "form[data-once]")) event.submitter?.setAttribute("aria-disabled", "true");
});
// Back may show the page just as it was left.
addEventListener("pageshow", () => {
  for (const button of findAll("[data-once] [aria-disabled]")) button.removeAttribute("aria-disabled");
});
