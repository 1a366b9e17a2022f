// Playing with a friend: what the screen adds to their word, and the result that goes back to them.

import { standing } from "./model/mode.js";
import { endOf } from "../../model/session.js";
import { button, h, set } from "../../ui/dom.js";
import { copyBox } from "../../panels/copy.js";
import { wordsLanguage } from "../../panels/words-language.js";
import { scoreboard, setWord } from "./form.js";
import sheet from "./styles.css.js";

/** @import { Decoration, Panel } from "../../panels/panel.js" */

export const title = "friend.title";
export const anchored = true;
export const styles = [sheet];
export const lasting = true;

/** @param {import("./form.js").Panel} panel */
export async function render(panel) {
  const { session, given, t, show } = panel;
  if (!given.result) return setWord(panel);
  const { view } = await session.ready();
  const lines = [
    `${t("title")} · ${t("friend.your-word")}`,
    t(`share.${endOf(view)}`, { count: view.misses }),
    view.guesses.map(({ hit }) => (hit ? "🟩" : "❌")).join(""),
  ];
  show(copyBox(t, t("share.result"), lines.join("\n").trim(), { send: true }));
}

/**
 * @param {Panel<"session" | "look" | "texts" | "t" | "open">} host
 * @param {import("../../model/session.js").Play} play
 * @returns {Promise<Decoration>}
 */
export async function decorate({ session, look, texts, t, open }, play) {
  const { status } = play.view;
  const score = await standing(session);
  if (status === "playing") {
    const line = score ? t("friend.guesses", { number: 2 - score.setter }) : t("friend.from-link");
    const language = !score && play.facts.language;
    const caption = { class: "caption" };
    return {
      banner: [h("p", caption, line), !!language && set(wordsLanguage(texts, language), caption)],
    };
  }
  const onward = [
    button(t(score ? "friend.swap" : "friend.reply"), () => open("friend"), { class: "primary" }),
    !score && button(t("friend.send-back"), () => open("friend", { result: true })),
  ];
  return {
    ending: [
      score && scoreboard(t, score),
      look.controls.has("friend") && h("div", { class: "onward" }, ...onward),
      session.tab.canLeave &&
        button(t("friend.leave"), () => session.leave(), { class: "quiet link" }),
    ],
  };
}
