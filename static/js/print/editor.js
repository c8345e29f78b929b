// The edition editor: quick typing, and a warning before unsaved edits are left behind.
import { find, findAll } from "../page.js";
import { wirePictures } from "./pictures.js";
import { enter, TYPED, wireEnter } from "./typing.js";

const form = find("#editor");

/** @param {boolean} unsaved */
const mark = (unsaved) => form.toggleAttribute("data-unsaved", unsaved);

form.addEventListener("input", ({ target }) => {
  mark(true);
  if (!(target instanceof HTMLInputElement)) return;
  for (const option of findAll(`[data-words-of="${target.name}"]`)) option.textContent = target.value;
});
form.addEventListener("submit", () => mark(false));
addEventListener("beforeunload", (event) => {
  if (form.hasAttribute("data-unsaved")) event.preventDefault();
});

// The hub has added, removed or moved a row.
new MutationObserver(() => {
  mark(true);
  enter(find("[data-added]"));
}).observe(find("#sections"), { childList: true });

wireEnter(() => find("#save").focus({ preventScroll: true }));
wirePictures();
enter(find("[aria-invalid]") ?? find(TYPED));
