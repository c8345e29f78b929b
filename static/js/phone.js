// A player's phone.
import { wireControls } from "./controls.js";
import { wireFlair } from "./flair.js";
import { afterPush, goLive } from "./live.js";
import { wireMinigames } from "./minigames.js";
import { find, hit, toast, words } from "./page.js";
import { closeSheet, wireSheets } from "./sheets.js";
import { cue } from "./sound.js";

function wireSelfie() {
  const picker = /** @type {HTMLInputElement} */ (find("#selfie"));
  addEventListener("click", (event) => hit(event, "[data-selfie], .bank-card .face") && picker.click());
  picker.addEventListener("change", async () => {
    const body = picker.files?.[0];
    if (!body) return;
    closeSheet();
    toast(words("sending"));
    const reply = fetch("/play/selfie", { method: "POST", body }).then((response) => response.json());
    toast((await reply.catch(() => ({ why: words("unsure") }))).why ?? words("sent"));
    picker.value = "";
  });
}

function buzzOnMyTurn() {
  let asked = Boolean(find("#controls .main"));
  afterPush((changed) => {
    if (!changed.has("controls")) return;
    const askedNow = Boolean(find("#controls :is(.main, .even)"));
    if (askedNow && !asked) cue("turn");
    asked = askedNow;
  });
}

/** A class is far cheaper for the browser than :has() on every push. */
const makeRoom = () => document.body.classList.toggle("busy", Boolean(find("#controls .choosing")));

makeRoom();
afterPush((changed) => changed.has("controls") && makeRoom());
goLive();
wireControls();
wireSheets();
wireFlair();
wireMinigames();
wireSelfie();
buzzOnMyTurn();
if (location.protocol === "https:") import("./motion.js").then(({ wireMotion }) => wireMotion());
