// Groups of words as cards, and the way that words move from one card to another.

import { h } from "../../ui/dom.js";
import { capitals } from "../../ui/letters.js";

/** @import { ListInfo, WordGroup } from "../../pkg/evil_hangman.js" */
/** @typedef {{ t: import("../../locales/texts.js").Say, info: ListInfo }} Wording */

const MOVE_MS = 500;

/** Of a family that is too large to show whole, so many words are enough. */
const FEW = 3;

/** @type {(pattern: string, info: ListInfo) => string} */
const written = (pattern, info) => capitals(pattern, info).replaceAll("*", "_");

/** A board within a sentence, where narrow spaces keep its blanks apart. @type {typeof written} */
export const boardOf = (pattern, info) => [...written(pattern, info)].join("\u202f");

/** A board as it is spoken. @type {(pattern: string, wording: Wording) => string} */
const spoken = (pattern, { t, info }) =>
  [...capitals(pattern, info)].map((place) => (place === "*" ? t("blank") : place)).join(", ");

/** @type {(pattern: string, wording: Wording) => HTMLElement} */
export const board = (pattern, wording) =>
  h(
    "b",
    { class: "board", role: "img", "aria-label": spoken(pattern, wording), dir: "auto" },
    written(pattern, wording.info),
  );

/**
 * The content of a group's card: its board, its size, any notes and some of its words.
 * @param {WordGroup} group
 * @param {Wording} wording
 * @param {(string | false | undefined)[]} [notes]
 */
export function cardContent({ pattern, size, words }, wording, notes = []) {
  const { t, info } = wording;
  const named = (size > words.length ? words.slice(0, FEW) : words).flatMap((word) => [
    h("span", { "data-word": word }, word),
    " ",
  ]);
  return [
    board(pattern, wording),
    " ",
    h(
      "span",
      { class: "size" },
      [t("lesson.words", { count: size }), ...notes].filter(Boolean).join(" · "),
    ),
    " ",
    h(
      "span",
      { class: "members", lang: info.language ?? "en" },
      ...named,
      size > words.length && "…",
    ),
  ];
}

/**
 * Makes a change, and lets each word that is there before and after glide to its new place.
 * @param {HTMLElement} within
 * @param {() => void} change
 */
export function movingWords(within, change) {
  const words = () => [...within.querySelectorAll("[data-word]")];
  /** @param {Element} word */
  const nameOf = (word) => word.getAttribute("data-word");
  const before = new Map(words().map((word) => [nameOf(word), word.getBoundingClientRect()]));
  change();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const word of words()) {
    const [from, to] = [before.get(nameOf(word)), word.getBoundingClientRect()];
    if (!from) continue;
    const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
    word.animate({ translate }, { duration: MOVE_MS, easing: "ease-in-out" });
  }
}
