// A result without spoilers, or a dare, with a link to the same game.

import { run } from "../../engine/slices.js";
import { helped } from "../../locales/wording.js";
import { linkTo, portable } from "../../model/links.js";
import { endOf } from "../../model/session.js";
import { button, fill, h } from "../../ui/dom.js";
import { copyBox, homeOf, privateWarning } from "../../panels/copy.js";
import { tabs } from "../../panels/fields.js";
import { storyOf } from "../review/entry.js";
import { scoreOf } from "./model/dare.js";

/** @import { Play } from "../../model/session.js" */
/** @typedef {import("../../panels/panel.js").Panel<"session" | "look" | "store" | "texts" | "t" | "open" | "show" | "signal">} Panel */

export const title = "share.title";

/** @param {Panel} panel */
export async function render(panel) {
  const { session, look, store, texts, t, open, show } = panel;
  const play = await session.ready();
  const { mode, words, view } = play;
  const challenge = mode.challenge(play);
  const linked = portable({ ...look.chosen, ...challenge, dare: undefined }, words, store);
  const name = mode.name?.(play, texts) ?? texts.or(`level.${mode.statisticsRow(play)}`, "");
  const heading = `${t("title")} · ${name}`;
  const dare = t("share.dare", { count: view.lives });
  show(h("progress", { "aria-label": t("loading") }));
  const result = view.word !== null && (await resultOf(panel, play));
  const link = await linkTo(homeOf(look), linked);
  // The link to a round is to its whole list, and a score is of one game.
  const isScored = result && linked && (play.saveKey || challenge.seed !== undefined);
  const scoredLink = isScored && (await linkTo(homeOf(look), { ...linked, dare: scoreOf(view) }));

  const box = h("div");
  /** @param {string} kind */
  function offer(kind) {
    const lines = [
      heading,
      ...(result && kind === "result" ? [...result, link] : [dare, scoredLink || link]),
    ];
    const label = t(kind === "result" ? "share.result" : "share.dare-label");
    fill(box, copyBox(t, label, lines.filter(Boolean).join("\n"), { send: true }));
  }
  offer(result ? "result" : "dare");
  const kinds = /** @type {const} */ (["result", "dare"]).map((kind) => [
    kind,
    t(`share.as-${kind}`),
  ]);
  show(
    result && link && !look.settings.stealth && tabs(t("share.title"), kinds, "result", offer),
    box,
    link ? privateWarning(panel) : h("p", { class: "warning" }, t("share.no-link")),
    look.controls.has("embed") &&
      button(t("embed.title"), () => open("embed"), { class: "quiet link" }),
  );
}

/**
 * The lines of a result. They name no word and no letter, as the link deals the same game.
 * @param {Panel} panel
 * @param {Play} play
 */
async function resultOf({ t, look, signal }, { game, view }) {
  const { stealth } = look.settings;
  const reveal = game.reveal();
  const { par, exact } = await run(game.startPar(), signal);
  const story = reveal && !stealth && storyOf(reveal);
  const count = story === "helped" ? reveal?.favours.length : reveal?.dodges.length;
  return [
    [
      t(`share.${endOf(view)}`, { count: view.misses }),
      exact && !stealth && t("share.par", { par }),
    ]
      .filter(Boolean)
      .join(" "),
    view.guesses.map(({ hit }) => (hit ? "🟩" : "❌")).join(""),
    story && story !== "only" && t(`share.story.${story}`, { count: count ?? 0 }),
    helped(t, view.helps),
  ];
}
