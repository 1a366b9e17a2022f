// "What really happened": the engine's review of a game, told guess by guess.

import { button, h } from "../element/dom.js";
import { capitals } from "../element/keyboard.js";
import { run } from "../engine/slices.js";
import { familyList } from "./families.js";
import { sized } from "./fields.js";

/** @import { ListInfo, Review, ReviewedGuess } from "../pkg/evil_hangman.js" */
/** @import { Panel } from "./open.js" */
/** @typedef {Panel & { review: Review, info: ListInfo, board: string }} Story */

/** @param {Panel} panel */
export async function render(panel) {
  const { app, t, show, signal } = panel;
  const { game, info, signal: replaced } = await app.session.ready();
  replaced.addEventListener("abort", () => panel.close(), { signal });
  const { board } = game.record();
  const progress = h("progress", { value: 0, "aria-label": t("review.working") });
  show(h("p", {}, t("review.working")), progress);
  const review = await run(game.startReview(), signal, (done) => (progress.value = done));
  if (!review) return panel.close();
  const story = { ...panel, review, info, board };
  show(...opening(story), ...funnel(story), ...ending(story), ...proof(story));
}

/** @param {Story} story */
function opening({ t, review }) {
  const { opponent, candidates } = review;
  const only = candidates === 1;
  return [
    h("p", { class: "headline" }, t(`review.${kindOf(review)}`, factsOf(review))),
    h("p", {}, t(only ? "review.only" : `review.by.${opponent}`, factsOf(review))),
  ];
}

/** @param {Review} review */
const kindOf = ({ settledAfter }) =>
  settledAfter === 0 ? "honest" : settledAfter === null ? "never" : "settled";

/** @param {Review} review */
const factsOf = ({ word, candidates, guesses, settledAfter }) => ({
  word,
  start: candidates,
  guess: settledAfter ?? 0,
  left: guesses.at(-1)?.candidates ?? candidates,
});

/** @param {Story} story */
function ending({ t, review }) {
  const { par, exact, winnable } = review.start;
  const lives = winnable !== null && ` ${t(winnable ? "review.winnable" : "review.unwinnable")}`;
  return [
    kindOf(review) === "never" && h("p", { class: "callout" }, t("review.named", factsOf(review))),
    h("p", {}, t(exact ? "review.par" : "review.par-bound", { count: par }), lives),
  ];
}

/** The candidates shrinking, on a logarithmic scale, with each guess ready to open. @param {Story} story */
function funnel(story) {
  const { app, t, review, info } = story;
  /** @type {(count: number, kind: string) => HTMLElement[]} */
  const bar = (count, kind) => [
    sized(
      h("span", { class: `bar ${kind}` }),
      Math.log(count + 0.2) / Math.log(review.candidates + 0.2),
    ),
    h("span", { "aria-hidden": true }, count.toLocaleString(app.texts.locale)),
  ];
  const rows = review.guesses.flatMap((made, index) => {
    const guess = capitals(made.guess, info);
    const kind = made.hit ? "hit" : "miss";
    const grade = made.best === null ? "unknown" : made.best ? "best" : "worse";
    const summary = h(
      "summary",
      { class: "step" },
      h(
        "span",
        { class: `chip ${kind}`, "aria-hidden": true },
        [...guess].length > 1 ? "…" : guess,
      ),
      ...bar(made.candidates, kind),
      h(
        "span",
        { class: `grade ${grade}`, "aria-hidden": true },
        { best: "★", worse: "?", unknown: "" }[grade],
      ),
      h(
        "span",
        { class: "unseen" },
        `${t(`key.${kind}`, { letter: guess })}. ${t("xray.candidates", { count: made.candidates })}. ${verdict(story, made)}`,
      ),
    );
    const row = h("details", {}, summary);
    row.addEventListener("toggle", () => row.append(detail(story, made, index)), { once: true });
    return [
      row,
      review.slippedAfter === index + 1 &&
        h(
          "p",
          { class: "callout" },
          t("review.slipped", { guess }),
          made.better && ` ${t("review.instead", { letter: capitals(made.better, info) })}`,
        ),
      review.settledAfter === index + 1 &&
        h("p", { class: "callout" }, t("review.settle", { word: review.word })),
    ];
  });
  const start = h(
    "div",
    { class: "step" },
    h("span", { class: "note" }, t("review.start")),
    ...bar(review.candidates, ""),
    h("span", { class: "unseen" }, t("xray.candidates", { count: review.candidates })),
  );
  return [
    h("p", { class: "note" }, t("review.legend")),
    h("div", { class: "stack funnel" }, start, ...rows),
  ];
}

/**
 * @param {Story} story
 * @param {ReviewedGuess} made
 */
function verdict({ t, info }, { best, better, cost, par }) {
  if (best) return t("review.best");
  const letter = capitals(better ?? "", info);
  return best === null ? t("review.unknown") : t("review.worse", { letter, count: par, cost });
}

/**
 * @param {Story} story
 * @param {ReviewedGuess} made
 * @param {number} index
 */
function detail(story, made, index) {
  const { app, t, close, review, info } = story;
  const bound = review.settledAfter !== null && review.settledAfter <= index;
  return h(
    "div",
    { class: "stack detail" },
    h(
      "p",
      {},
      t(bound && made.families.length > 1 ? "review.bound" : "review.choice", {
        guess: capitals(made.guess, info),
        count: made.families.length,
      }),
    ),
    ...familyList(t, made.families, info),
    h("p", {}, verdict(story, made)),
    !app.session.play?.puzzle &&
      button(t("review.retry"), () => close(() => app.quietly(app.session.undo(index)))),
  );
}

/** @param {Story} story */
function proof({ t, review, info, board }) {
  const { word, guesses, remaining } = review;
  /** @type {(made: ReviewedGuess, index: number) => HTMLElement} */
  const checked = ({ guess, hit, pattern, fits }, index) => {
    const before = [...(guesses[index - 1]?.pattern ?? board)];
    const places = [...pattern].flatMap((shown, place) =>
      shown === before[place] ? [] : [place + 1],
    );
    const kind = [...guess].length > 1 ? (hit ? "word" : "not-word") : hit ? "hit" : "miss";
    return h(
      "li",
      {},
      `${fits ? "✓" : "✗"} `,
      t(`proof.${kind}`, { guess: capitals(guess, info), places: places.join(", ") }),
    );
  };
  const others = remaining.filter((other) => other !== word);
  const unnamed = factsOf(review).left - 1 - others.length;
  const words = others.join(", ") + (unnamed ? ` ${t("report.more", { count: unnamed })}` : "");
  const href = `https://en.wiktionary.org/wiki/${encodeURIComponent(word.replaceAll(" ", "_"))}`;
  return [
    h("h3", {}, t("proof.title")),
    h(
      "p",
      {},
      t("proof.fits", { word }),
      others.length > 0 && ` ${t("proof.others", { words, count: others.length })}`,
    ),
    h("ul", { class: "tags" }, ...guesses.map(checked)),
    h("p", {}, h("a", { href, target: "_blank", rel: "noreferrer" }, t("proof.look-up", { word }))),
  ];
}
