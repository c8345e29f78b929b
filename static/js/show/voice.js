// Speech, by the device's own voices only. Any other would send the players' names to a server.
import { findAll } from "../page.js";

const speech = window.speechSynthesis;
let hasSpoken = false;

// Apple's robots come first by name in most languages, and Safari calls every voice the default.
const ROBOTS = /^(Eddy|Flo|Grandma|Grandpa|Jacques|Reed|Rocko|Sandy|Shelley|eSpeak)\b/;
// In English there are joke voices too, whose names are translated. These are not among them.
const PLAIN = /Daniel|Samantha|Hazel|George/;

// A run of emoji, with whatever joins, tints or frames them.
const PICTURES = /(?:(?:\p{So}|\p{ExtPict}|\p{EMod}|\ufe0f|\u20e3|[\u{e0020}-\u{e007f}])\u200d?)+/gu;

/**
 * A voice would read "Fleur 🦄" as "Fleur unicorn face". An emoji stays if it is a whole name, or a currency.
 * @param {string} words
 */
function withoutPictures(words) {
  const names = findAll("bdi").map((name) => name.textContent.trim());
  const wordless = names
    .filter((name) => !/[\p{L}\d]/u.test(name))
    .flatMap((name) => name.match(PICTURES) ?? []);
  return words.replace(PICTURES, (run, at) => {
    const isCurrency = /\d\u00a0$/.test(words.slice(0, at)) || /\d/.test(words.charAt(at + run.length));
    return isCurrency || wordless.includes(run) ? run : " ";
  });
}

/** @param {string} tag as Android writes it too: "en_us", or "eng-USA-f000" in Firefox */
function tongueOf(tag) {
  const [first] = tag.match(/^[a-z]{2,3}(?![a-z])/i) ?? ["und"];
  return new Intl.Locale(first).language;
}

/** The best for that language: the device's default, then one from its usual region, then any. */
export function localVoice(wanted = document.documentElement.lang) {
  const { language, region } = new Intl.Locale(wanted).maximize();
  // Android calls every language local, even one that it has yet to download. Its own is the one it comes with.
  if (/Android/.test(navigator.userAgent) && language !== tongueOf(navigator.language)) return undefined;
  const voices = (speech?.getVoices() ?? []).filter(
    (voice) => voice.localService && tongueOf(voice.lang) === language,
  );
  const merit = (/** @type {SpeechSynthesisVoice} */ voice) =>
    8 * Number(!ROBOTS.test(voice.name)) +
    4 * Number(voice.default) +
    2 * Number(PLAIN.test(voice.name)) +
    Number(
      voice.lang
        .toUpperCase()
        .split(/[-_]/)
        .includes(region ?? "", 1),
    );
  return voices.sort((one, other) => merit(other) - merit(one))[0];
}

/**
 * After whatever is being said.
 * @param {string} words
 * @param {string} [language]
 */
export function speak(words, language) {
  const voice = localVoice(language);
  const said = withoutPictures(words)
    .replace(/\s+/g, " ")
    .replace(/ (?=[,.!?’])/g, "")
    .trim();
  if (!voice || !said) return;
  const utterance = new SpeechSynthesisUtterance(said);
  hasSpoken = true;
  speech.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 1.08, pitch: 1.1 }));
}

/** Tabs share one queue, so a silent stage must not clear it for the one that speaks. */
export function hush() {
  if (hasSpoken) speech.cancel();
  hasSpoken = false;
}
