// Teach my cards and Use my box: tells the hub which card is asked for, and shows what came of it.
import { startCamera } from "../camera.js";
import { find, findAll, htmx } from "../page.js";
import { unlockSound } from "../sound.js";
import { enter, TYPED, wireEnter } from "../workshop/typing.js";

const ASK_MS = 250;
const step = find("#step");
const hint = find("#hint");
const page = Math.random().toString(36).slice(2);
const lesson = () => find(".lesson", step);
let cameraStarted = false;
let takesOver = true;
let timer = 0;
let asking = false;

/** A hidden page asks for no card, which gives the cameras back to the game. */
async function ask() {
  if (asking) return;
  clearTimeout(timer);
  const asked = lesson();
  if (!document.hidden && !("noCamera" in asked.dataset)) {
    const { card = "", box = "", seen = "" } = asked.dataset;
    const body = new URLSearchParams({ page, card, box, seen, ...(takesOver && { takes_over: "" }) });
    [asking, takesOver] = [true, false];
    const reply = await fetch(step.dataset.askAt ?? "", { method: "POST", body })
      .then((response) => response.json())
      .catch(() => ({}));
    asking = false;
    if (asked !== lesson()) return ask();
    show(reply);
  }
  timer = setTimeout(ask, ASK_MS);
}

/** @param {{hint?: string, why?: string, seen?: string, html?: string, taught?: boolean, settled?: boolean}} reply */
function show({ hint: advice, why, seen, html, taught, settled }) {
  const words = advice ?? why ?? "";
  if (hint.textContent !== words) hint.textContent = words;
  if (seen) lesson().dataset.seen = seen;
  if (!html) return;
  find("#taken").innerHTML = html;
  if (!taught) return;
  for (const button of findAll("[data-once-read], #again", step)) button.removeAttribute("disabled");
  const { address } = lesson().dataset;
  if (settled) find("[data-onward]", step)?.click();
  else if (address) htmx().ajax("GET", address, { source: step, target: step }); // which now offers Forget
}

/**
 * Keeps what is being typed in a step of Use my box through a reload.
 * @param {HTMLElement} lesson
 */
function keepDraft(lesson) {
  const fields = /** @type {HTMLInputElement[]} */ (findAll("[data-saved]", lesson));
  const key = JSON.stringify([lesson.dataset.draft, ...fields.map((field) => field.dataset.saved)]);
  const draft = JSON.parse(sessionStorage.getItem("draft") ?? "{}");
  // There is one draft, and it lapses as soon as any other step is shown, so an old one cannot come back.
  if (draft.step === key) for (const [at, field] of fields.entries()) field.value = draft.typed[at];
  else sessionStorage.removeItem("draft");
  lesson.addEventListener("input", () => {
    sessionStorage.setItem("draft", JSON.stringify({ step: key, typed: fields.map((field) => field.value) }));
  });
}

function takeOver() {
  takesOver = true;
  ask();
}

function begin() {
  const { address, noCamera } = lesson().dataset;
  if (address) history.replaceState(null, "", address);
  keepDraft(lesson());
  enter(find("[aria-invalid]", step) ?? find(TYPED, step));
  takeOver();
  if (cameraStarted || noCamera !== undefined) return;
  cameraStarted = true;
  startCamera();
}

for (const press of ["click", "keydown"]) addEventListener(press, unlockSound);
addEventListener("pointerdown", takeOver);
document.addEventListener("visibilitychange", takeOver);
new MutationObserver(begin).observe(step, { childList: true });
wireEnter((form) => form.requestSubmit());
begin();
