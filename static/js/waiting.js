// A phone with no seat, on the join form or waiting to be let in. It loads /play when the hub has news.
const PAUSE_MS = 1500;

export const joining = { busy: false };

async function wait() {
  const atTheForm = location.pathname === "/join";
  for (;;) {
    // While a phone waits to be let in, the hub holds each request until the host answers.
    if (atTheForm) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    if (document.body.dataset.screen) return;
    const news = await fetch("/play/poll?wait").then(
      (response) => response.json(),
      () => new Promise((resolve) => setTimeout(resolve, PAUSE_MS, {})),
    );
    const answered = !atTheForm && (news.go || news.refused);
    if ((news.version || news.language || answered) && !joining.busy) return location.replace("/play");
  }
}

wait();
