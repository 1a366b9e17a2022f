// Says the clue, or the word once it is known, where the browser has a voice for the list's language.

import { voiceFor } from "../model/voice.js";
import { iconButton } from "../ui/dom.js";

/** @import { Play } from "../model/session.js" */

const LOUDSPEAKER = "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12";

/** @param {Play} play */
const textOf = ({ view }) => view.word ?? view.clue?.replaceAll("___", "…");

/** @param {Play} play */
function voiceOf({ info }) {
  const language = info.language ?? (info.alphabet.every((letter) => letter <= "z") ? "en" : null);
  const voices = globalThis.speechSynthesis?.getVoices();
  return language && voices ? voiceFor(voices, language, navigator.languages) : undefined;
}

/**
 * Stays silent if there is no voice.
 * @param {Play} play
 * @param {() => void} [failed]
 */
export function say(play, failed) {
  const voice = voiceOf(play);
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(textOf(play));
  Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 });
  utterance.onerror = ({ error }) => error === "canceled" || error === "interrupted" || failed?.();
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
  play.signal.addEventListener("abort", () => speechSynthesis.cancel());
}

/**
 * A button that is hidden while there is no voice. Browsers find their voices late.
 * @param {Pick<import("./panel.js").Host, "t" | "notify">} host
 * @param {Play} play
 */
export function speaker({ t, notify }, play) {
  if (!textOf(play) || !globalThis.speechSynthesis) return false;
  const label = t(play.view.word === null ? "round.say-clue" : "round.say-word");
  const failed = () => notify("speech", () => t("round.no-speech"));
  const made = iconButton(LOUDSPEAKER, () => say(play, failed), {
    part: "button speak",
    "aria-label": label,
    title: label,
  });
  const update = () => (made.hidden = !voiceOf(play));
  speechSynthesis.addEventListener?.("voiceschanged", update, { signal: play.signal });
  update();
  return made;
}
