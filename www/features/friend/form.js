// The form in which a word is set for a friend, and the link that it makes.

import { linkTo } from "../../model/links.js";
import { NO_SCORE, mode, resetScore, settingsFor, standing } from "./model/mode.js";
import { seal, unseal } from "./model/secret.js";
import { languageOf } from "../../model/words.js";
import { button, fill, h } from "../../ui/dom.js";
import { copyBox, homeOf, privateWarning } from "../../panels/copy.js";
import { check, field, submitButton, wordInput } from "../../panels/fields.js";

/** @import { Score } from "../../pkg/evil_hangman.js" */
/** @typedef {import("../../panels/panel.js").Panel<"session" | "look" | "store" | "shadow" | "texts" | "t" | "show" | "close" | "signal" | "given" | "redraw">} Panel */

/** @type {(t: import("../../locales/texts.js").Say, score: Score) => HTMLElement} */
export function scoreboard(t, { points }) {
  const side = (/** @type {number} */ count, /** @type {number} */ index) =>
    h("li", {}, `${t("friend.player", { number: index + 1 })} `, h("b", {}, `${count}`));
  return h("ul", { class: "score", "aria-label": t("friend.score") }, ...points.map(side));
}

/**
 * What has been typed, and any link made of it. The draft survives a reload. Closing the dialog
 * erases it, as the friend may be the next to open the dialog.
 * @param {Panel} panel
 */
function draftOf({ store, shadow, signal, given }) {
  const id = `friend-${shadow.host.id}`;
  const kept = given.reloaded ? store.read("note", id, "sessionStorage") : undefined;
  const { secret, link = "" } = kept ?? {};
  signal.addEventListener("abort", () => store.write("note", id, undefined, "sessionStorage"));
  /** @type {(typed: { word: string, clue: string }, link?: string) => void} */
  const keep = (typed, link = "") =>
    void (
      signal.aborted || store.write("note", id, { secret: seal(typed), link }, "sessionStorage")
    );
  try {
    return { ...unseal(secret), link, keep };
  } catch {
    return { word: "", clue: "", link: "", keep };
  }
}

/** @param {Panel} panel */
export async function setWord(panel) {
  const { session, look, store, texts, t, show, close, signal, redraw } = panel;
  const play = await session.ready().catch(() => null);
  let score = await standing(session);
  const replies = play?.mode === mode && !score;
  const draft = draftOf(panel);

  const clue = wordInput({ value: draft.clue, autocapitalize: "sentences" });
  const word = wordInput({
    value: draft.word,
    enterkeyhint: "next",
    keydown(/** @type {KeyboardEvent} */ event) {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      clue.focus();
    },
  });
  // A password field would be offered to a password manager, and takes only Latin on some systems.
  const hide = (/** @type {boolean} */ hidden) => word.classList.toggle("masked", hidden);
  const hiding = check(t("friend.hide"), hide(!!store.read("note", "friend-hides")), (hidden) =>
    store.write("note", "friend-hides", hide(hidden) ? {} : undefined),
  );
  const trouble = h("p", { class: "warning", role: "alert" });
  const typed = () => ({ word: word.value, clue: clue.value });

  /** @param {Score} [within] The match that the word is part of. */
  async function settings(within) {
    const language =
      session.next.settings.language ?? languageOf(session.next.settings, texts.locale);
    const made = await settingsFor({ ...typed(), language }, within).catch((error) => {
      fill(trouble, texts.explain(error));
      trouble.scrollIntoView({ block: "nearest" });
    });
    return !signal.aborted && made;
  }

  async function handOver() {
    const chosen = await settings(score ?? NO_SCORE);
    if (chosen) close(() => session.choose(chosen));
  }

  async function makeLink() {
    const chosen = await settings();
    const link =
      chosen && (await linkTo(homeOf(look), { ...chosen, drawing: look.settings.drawing }));
    if (link) showLink(link).querySelector("button")?.focus();
  }

  /** @param {string} link */
  function showLink(link) {
    draft.keep(typed(), link);
    const box = copyBox(t, t("friend.link"), `${t("friend.invitation")}\n${link}`, { send: true });
    const back = () => (draft.keep(typed()), showForm(), word.focus());
    show(
      box,
      h("p", { class: "note" }, t("friend.not-encrypted")),
      privateWarning(panel),
      button(t("friend.change"), back, { class: "quiet link" }),
    );
    return box;
  }

  function reset() {
    resetScore(session);
    score = undefined;
    redraw();
    showForm();
    word.focus();
  }

  function showForm() {
    /** @type {[string, () => unknown][]} */
    const ways = [
      [t("friend.hand-over"), handOver],
      [t("friend.make-link"), makeLink],
    ];
    const [first, second] = replies ? ways.reverse() : ways;
    const quiet = { class: "quiet link" };
    show(
      score && scoreboard(t, score),
      h("p", {}, score ? t("friend.sets", { number: score.setter + 1 }) : t("friend.about")),
      h(
        "form",
        { class: "stack", input: () => (fill(trouble), draft.keep(typed())) },
        h("div", {}, field(t("friend.word"), word), hiding),
        field(t("friend.clue"), clue),
        trouble,
        h("div", { class: "row ways" }, submitButton(...first), button(...second)),
      ),
      h(
        "div",
        { class: "row exits" },
        score?.points.some(Boolean) && button(t("friend.reset"), reset, quiet),
        play?.mode === mode &&
          session.tab.canLeave &&
          button(t("friend.leave"), () => close(() => session.leave()), quiet),
      ),
    );
  }

  if (draft.link) showLink(draft.link);
  else showForm();
}
