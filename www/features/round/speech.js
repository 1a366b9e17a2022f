// Says the clue, or the word once it is known, where the browser has a voice for the list's language.

import { iconButton } from "../../ui/dom.js";
import { voiceFor } from "./model/voice.js";

const LOUDSPEAKER = "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12";

/**
 * A button that is hidden while there is no voice. Browsers find their voices late.
 * @param {Pick<import("../../panels/panel.js").Host, "t" | "notify">} host
 * @param {import("../../model/session.js").Play} play
 */
export function speaker({ t, notify }, { view, info, signal }) {
  const text = view.word ?? view.clue?.replaceAll("___", "…");
  const language = info.language ?? (info.alphabet.every((letter) => letter <= "z") ? "en" : null);
  if (!text || !language || !globalThis.speechSynthesis) return false;
  const find = () => voiceFor(speechSynthesis.getVoices(), language, navigator.languages);
  const say = () => {
    const voice = find();
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice, lang: voice?.lang ?? language, rate: 0.9 });
    utterance.onerror = ({ error }) =>
      error === "canceled" ||
      error === "interrupted" ||
      notify("speech", () => t("round.no-speech"));
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
    signal.addEventListener("abort", () => speechSynthesis.cancel());
  };
  const label = t(view.word === null ? "round.say-clue" : "round.say-word");
  const made = iconButton(LOUDSPEAKER, say, {
    part: "button speak",
    "aria-label": label,
    title: label,
  });
  const update = () => (made.hidden = !find());
  speechSynthesis.addEventListener?.("voiceschanged", update, { signal });
  update();
  return made;
}
