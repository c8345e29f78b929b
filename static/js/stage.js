// The stage, on a TV and on the host screen.
import { wireBoard } from "./board.js";
import { wireFit } from "./fit.js";
import { wireFlair } from "./flair.js";
import { act, afterPush, goLive } from "./live.js";
import { wireMinigames } from "./minigames.js";
import { find, hit, screen } from "./page.js";
import { isOn, narrate, wireBanker } from "./show/banker.js";
import { teach } from "./show/lesson.js";
import { wireMoments } from "./show/moments.js";
import { wireReactions } from "./show/reactions.js";
import { speak } from "./show/voice.js";

/** Before a hub's first game it plays on every stage, and skipping it on any of them starts the game. */
function wireLesson() {
  const since = () => Number(find("#banker p")?.dataset.lessonSince ?? 0);
  let taught = 0;
  const follow = async () => {
    if (since() === taught) return;
    taught = since();
    if (!taught) return /** @type {HTMLDialogElement} */ (find("#lesson")).close();
    const wasShown = await teach(narrate, taught);
    // Another stage, or the hub's own clock, may have started it already.
    if (wasShown && since()) act({ do: "start_game" }, screen === "host" ? "not_now" : "only_watching");
  };
  afterPush(follow);
  follow();
  addEventListener("click", (event) => {
    if (hit(event, "[data-lesson]")) teach((words) => isOn("voice") && speak(words));
  });
}

goLive();
wireFit();
wireFlair();
wireBanker();
wireLesson();
wireBoard();
wireMoments();
wireMinigames();
wireReactions();
