// Sends the camera's frames to the hub, one at a time, and draws what the hub saw.
import { find, findAll, health } from "./page.js";
import { cue } from "./sound.js";

/**
 * @typedef {object} Seen
 * @property {{corners: [number, number][], known: boolean}[]} outlines
 * @property {boolean} read
 * @property {number} wait
 * @property {string} [state] why the hub is not looking at this camera
 * @property {number | null} [posing] milliseconds until a selfie is taken
 */

const MAX_WIDTH = 1280;
const QUALITY = 0.8;
const RETRY_MS = 1500;
/** @type {Record<string, string>} */
const STATE_FOR_ERROR = {
  NotAllowedError: "denied",
  SecurityError: "denied",
  NotReadableError: "busy",
  AbortError: "busy",
};

const box = find("#camera");
const video = /** @type {HTMLVideoElement} */ (find("video", box));
const picker = /** @type {HTMLSelectElement} */ (find("select", box));
const canvas = document.createElement("canvas");
// The hub tracks each camera separately, and recognises this one by its name after a reload.
const name = sessionStorage.getItem("camera") ?? Math.random().toString(36).slice(2);
sessionStorage.setItem("camera", name);
const timerWorker = new Worker(new URL("metronome.js", import.meta.url));

/**
 * In a hidden tab, the page's timers run only once a second, but a worker's run on time.
 * @param {number} ms
 */
const sleep = (ms) =>
  new Promise((resolve) => {
    if (!document.hidden) return setTimeout(resolve, ms);
    timerWorker.onmessage = resolve;
    timerWorker.postMessage(ms);
  });

/** @param {string} state */
function show(state) {
  box.dataset.state = health.camera = state;
  for (const line of findAll("[data-when]", box)) line.hidden = line.dataset.when !== state;
}

const isUnpaired = () => box.dataset.state === "unpaired";

const cameras = async () =>
  (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === "videoinput");

/** @param {MediaStreamTrack} [track] */
async function listCameras(track) {
  const found = await cameras();
  const chosen = track?.getSettings().deviceId ?? localStorage.getItem("camera");
  picker.replaceChildren(
    ...found.map(({ label, deviceId }) => new Option(label, deviceId, false, deviceId === chosen)),
  );
  picker.hidden = found.length < 2;
}

/** @returns {Promise<BodyInit | null>} */
async function grab() {
  const scale = Math.min(1, MAX_WIDTH / Math.max(video.videoWidth, video.videoHeight));
  const [width, height] = [Math.round(video.videoWidth * scale), Math.round(video.videoHeight * scale)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext("2d", { alpha: false })?.drawImage(video, 0, 0, width, height);
  if (!document.hidden) return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
  // toBlob waits for idle time, of which a hidden tab gets some once a second.
  const [, base64] = canvas.toDataURL("image/jpeg", QUALITY).split(",");
  return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}

/** @param {Seen} seen */
function draw({ outlines, read, posing }) {
  const shapes = outlines.map(({ corners, known }) => {
    const shape = document.createElementNS("http://www.w3.org/2000/svg", "polygon");
    shape.setAttribute("points", corners.join(" "));
    shape.classList.toggle("unknown", !known);
    return shape;
  });
  find("svg", box).replaceChildren(...shapes);
  find(".countdown", box).textContent = posing ? String(Math.ceil(posing / 1000)) : "";
  if (read) cue("read");
}

async function sendFrame() {
  const response = await fetch(box.dataset.framesTo ?? "", {
    method: "POST",
    headers: { Camera: name },
    body: await grab(),
  });
  if (!response.ok) {
    show(response.status === 403 ? "unpaired" : "on");
    return isUnpaired() ? 0 : RETRY_MS;
  }
  /** @type {Seen} */
  const seen = await response.json();
  show(seen.state ?? "on");
  draw(seen);
  return seen.wait;
}

/** @param {MediaStreamTrack} track */
async function watch(track) {
  let fresh = true;
  const noteFrame = () => {
    fresh = true;
    if (track.readyState === "live") video.requestVideoFrameCallback?.(noteFrame);
  };
  noteFrame();
  while (track.readyState === "live" && !isUnpaired()) {
    // Wait for a new frame, or the hub would count one picture as two that agree.
    // Hidden tabs get no callbacks.
    for (let waited = 0; !fresh && waited < 40; waited += 4) await sleep(4);
    fresh = false;
    const wait = await sendFrame().catch(() => show("offline") ?? RETRY_MS);
    if (wait) await sleep(wait);
  }
}

/** Retries after every error, and switches the camera off once this device is unpaired. */
export async function startCamera() {
  show(navigator.mediaDevices ? "starting" : "insecure");
  if (!navigator.mediaDevices) return;
  /** @type {MediaStreamTrack | undefined} */
  let track;
  picker.addEventListener("change", () => {
    localStorage.setItem("camera", picker.value);
    track?.stop();
  });
  navigator.mediaDevices.addEventListener("devicechange", () => listCameras(track));
  while (!isUnpaired()) {
    try {
      const deviceId = localStorage.getItem("camera") ?? undefined;
      const wanted = { width: MAX_WIDTH, height: 720, frameRate: 30, facingMode: "user" };
      const exact = (await cameras()).some((device) => device.deviceId === deviceId);
      video.srcObject = await navigator.mediaDevices.getUserMedia({
        video: exact ? { ...wanted, deviceId: { exact: deviceId } } : wanted,
      });
      [track] = video.srcObject.getVideoTracks();
      box.toggleAttribute("data-rear", track.getSettings().facingMode === "environment");
      await video.play();
      await listCameras(track);
      await watch(track);
    } catch (error) {
      track?.stop();
      show(await stateAfter(/** @type {Error} */ (error)));
      await listCameras();
      await (box.dataset.state === "denied" ? permissionOrPress() : sleep(RETRY_MS));
    }
  }
  track?.stop();
  video.srcObject = null;
  picker.hidden = true;
  draw({ outlines: [], read: false, wait: 0 });
}

/**
 * Tells a refusal by the operating system from one by the browser, or from a missing camera.
 * @param {Error} error
 */
async function stateAfter({ name, message }) {
  if (STATE_FOR_ERROR[name] === "busy") return "busy";
  const permission = await navigator.permissions?.query({ name: "camera" }).catch(() => {});
  const allowedHere = permission?.state === "granted";
  if (STATE_FOR_ERROR[name] === "denied") return allowedHere || /system/i.test(message) ? "system" : "denied";
  return allowedHere && (await cameras()).length ? "system" : "missing";
}

/** Waits for a click or a change of permission, so as not to nag someone who has just said no. */
function permissionOrPress() {
  return new Promise((resolve) => {
    box.addEventListener("click", resolve, { once: true });
    navigator.permissions?.query({ name: "camera" }).then(
      (status) => status.addEventListener("change", resolve, { once: true }),
      () => {},
    );
  });
}
