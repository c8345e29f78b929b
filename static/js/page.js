// The page itself: finding its parts, and saying a sentence on it.

/** "host", "tv" or "play": the first part of every address that this screen uses. */
export const screen = document.body.dataset.screen;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export const find = (selector, within = document) =>
  /** @type {HTMLElement} */ (within.querySelector(selector));

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export const findAll = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export const hit = (event, selector) =>
  event.target instanceof Element ? event.target.closest(selector) : null;

/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @returns {typeof import("htmx.org").default} */
export const htmx = () => Reflect.get(window, "htmx");

let fading = 0;

/** @param {string} sentence */
export function toast(sentence) {
  const line = find("#toast");
  // An open sheet covers everything outside it.
  (document.querySelector("dialog[open]") ?? document.body).append(line);
  line.textContent = sentence;
  clearTimeout(fading);
  fading = setTimeout(() => line.firstChild?.remove(), 1500 + 45 * sentence.length);
}

/** @param {string} word a data-word in templates/live.html */
export const words = (word) => find(`[data-word="${word}"]`).textContent;

/**
 * What works on this screen. It goes to the hub with each ping, for Check my set-up.
 * @type {{awake?: string, motion?: string, sound?: string, voice?: string, camera?: string}}
 */
export const health = {};
