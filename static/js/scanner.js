// A tablet that is paired as the scanner.
import { startCamera } from "./camera.js";
import { stayAwake } from "./page.js";
import { unlockSound } from "./sound.js";

addEventListener("click", unlockSound);
stayAwake();
startCamera();
