// "What really happened": the gist of a game, and then the engine's review, guess by guess.

import { shippedFor } from "../../model/words.js";
import { button, h } from "../../ui/dom.js";
import { LANGUAGES } from "../../words/catalogue.js";
import { capitals, isolated } from "../../ui/letters.js";
import { run } from "../../engine/slices.js";
import { familyList } from "./families.js";
import { lessonLink } from "../../panels/lesson-link.js";
import { sized } from "../../panels/fields.js";
import { positionAfter } from "./model/position.js";
import { namer, storyOf, valuesOf } from "./gist.js";
import sheet from "./styles.css.js";

/** @import { Play } from "../../model/session.js" */
/** @import { ListInfo, Reveal, Review, ReviewedGuess } from "../../pkg/evil_hangman.js" */
/** @typedef {import("../../panels/panel.js").Panel<"session" | "store" | "look" | "texts" | "t" | "show" | "close" | "open" | "signal">} Panel */
/** @typedef {Panel & { review: Review, info: ListInfo, play: Play, board: string, undoes: boolean, shouts: boolean, mayName: (spelling: string) => boolean }} Story */

export const title = "review.title";
export const styles = [sheet];

/** The dropped words that are named. */
const NAMED = 3;

/**
 * Whether a list is typed all in capitals, which then say nothing of how its words are spelt.
 * @param {Play["words"]} words
 */
const isInCapitals = (words) =>
  !words.entries(100).some(({ spelling }) => /\p{Ll}/u.test(spelling.replaceAll("ß", "")));

/** @param {Panel} panel */
export async function render(panel) {
  const { session, store, look, t, show, signal } = panel;
  const play = await session.ready();
  const { game, info, save, mode } = play;
  const reveal = game.reveal();
  if (!reveal) return panel.close();
  play.signal.addEventListener("abort", () => panel.close(), { signal });
  store.write("note", "review", {});
  signal.addEventListener("abort", () => look.refresh());

  const progress = h("progress", { value: 0, "aria-label": t("review.working") });
  const working = h("div", { class: "stack" }, h("p", {}, t("review.working")), progress);
  const rest = h("div", { class: "stack" }, working);
  show(...opening(t, play, reveal), rest);
  const setting = {
    ...panel,
    info,
    play,
    board: save.record.board,
    undoes: mode.helps.undo,
    shouts: isInCapitals(play.words),
    mayName: namer(play),
  };
  /** @type {ReturnType<typeof funnel> | undefined} */
  let chart;
  /** Adds the rows that are new, so that one that the player has opened stays so. @param {Review} review */
  const extend = (review) => {
    if (!chart) {
      chart = funnel({ ...setting, review });
      working.before(...chart.parts);
    }
    return chart.extend(review.guesses);
  };
  const task = game.startReview();
  const review = await run(task, signal, (done) => {
    progress.value = done;
    if (task.partial) extend(task.partial);
  });
  if (!review) return panel.close();
  const story = { ...setting, review };
  const rows = extend(review);
  if (review.slippedAfter)
    rows[review.slippedAfter - 1].after(slip(story, review.slippedAfter - 1));
  const parts = [...ending(story), ...proof(story), lessonLink(panel)];
  working.replaceWith(...parts.filter((part) => part !== false));
}

/**
 * What needs no search, and no chart to understand.
 * @param {Panel["t"]} t
 * @param {Play} play
 * @param {Reveal} reveal
 */
function opening(t, play, reveal) {
  const { opponent, candidates, settledAfter, dodges, favours } = reveal;
  const story = storyOf(reveal);
  const swerves = story === "helped" ? favours : dodges;
  const mayName = namer(play);
  const nameable = swerves.filter(({ word }) => mayName(word));
  const facts = {
    word: isolated(play.view.spelling ?? ""),
    start: candidates,
    guess: settledAfter ?? 0,
  };
  // The first, the last, and those evenly between.
  const named = new Set(
    Array.from(
      { length: NAMED },
      (_, index) => nameable[Math.round((index * (nameable.length - 1)) / (NAMED - 1))],
    ),
  );
  /** @param {import("../../pkg/evil_hangman.js").Swerve} swerve */
  const dropped = (swerve) => {
    const { guess, word } = valuesOf(swerve, play);
    const key =
      story === "helped"
        ? "review.spared"
        : [...guess].length > 1
          ? "review.denied"
          : "review.dropped";
    // The word is set apart wherever a text puts it.
    const [before, ...after] = t(key, { guess, word: "\0" }).split("\0");
    return h("li", {}, before, after.length > 0 && h("em", {}, word), after.join(word));
  };
  return [
    h("p", { class: "headline" }, t(`review.${kindOf(reveal)}`, facts)),
    h("p", { class: "tale" }, t(`review.story.${story}`, { count: swerves.length })),
    nameable.length > 0 && h("ul", { class: "dropped" }, ...[...named].map(dropped)),
    h("p", { class: "note" }, t(story === "only" ? "review.only" : `review.by.${opponent}`, facts)),
  ];
}

/** @param {Pick<Review, "settledAfter">} review */
const kindOf = ({ settledAfter }) =>
  settledAfter === 0 ? "honest" : settledAfter === null ? "never" : "settled";

/** @param {Review} review */
const factsOf = ({ spelling: word, candidates, guesses }) => ({
  word,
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

/**
 * The candidates shrinking, on a logarithmic scale, with each guess ready to open. It starts with no
 * guess; `extend` adds those that it lacks, and returns the row of each.
 * @param {Story} story
 */
function funnel(story) {
  const { texts, t, review, info } = story;
  /** @type {(count: number, kind: string) => HTMLElement[]} */
  const bar = (count, kind) => [
    sized(
      h("span", { class: `bar ${kind}` }),
      Math.log(count + 0.2) / Math.log(review.candidates + 0.2),
    ),
    h("span", { "aria-hidden": true }, count.toLocaleString(texts.locale)),
  ];
  /** @type {(made: ReviewedGuess, index: number) => HTMLElement} */
  const rowOf = (made, index) => {
    const guess = capitals(made.guess, info);
    const kind = made.hit ? "hit" : "miss";
    const grade = made.best === null ? "unknown" : made.best ? "best" : "worse";
    const summary = h(
      "summary",
      { class: [...guess].length > 1 ? "step whole" : "step" },
      h("span", { class: "turn" }, `${index + 1}`),
      h("span", { class: `chip ${kind}`, "aria-hidden": true, dir: "auto" }, guess),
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
    return row;
  };
  const start = h(
    "div",
    { class: "step" },
    h("span", { class: "note start" }, t("review.start")),
    ...bar(review.candidates, ""),
    h("span", { class: "unseen" }, t("xray.candidates", { count: review.candidates })),
  );
  const steps = h("div", { class: "stack funnel" }, start);
  /** @type {HTMLElement[]} */
  const rows = [];
  return {
    parts: [h("h3", {}, t("review.steps")), h("p", { class: "note" }, t("review.legend")), steps],
    /** @param {ReviewedGuess[]} guesses */
    extend(guesses) {
      for (const made of guesses.slice(rows.length)) {
        rows.push(steps.appendChild(rowOf(made, rows.length)));
        if (review.settledAfter === rows.length)
          steps.append(h("p", { class: "callout" }, t("review.settle", { word: review.spelling })));
      }
      return rows;
    },
  };
}

/**
 * Marks the guess that threw the win away, which only the whole review can tell.
 * @param {Story} story
 * @param {number} index
 */
function slip(story, index) {
  const { t, review, info } = story;
  const { guess, better } = review.guesses[index];
  return h(
    "div",
    { class: "callout stack" },
    h(
      "p",
      {},
      t("review.slipped", { guess: capitals(guess, info) }),
      better && ` ${t("review.instead", { letter: capitals(better, info) })}`,
    ),
    retry(story, index),
  );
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
  const { t, review, info } = story;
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
    ...familyList(t, made.families, info, story.mayName),
    h("p", {}, verdict(story, made)),
    retry(story, index),
    sendOn(story, index),
  );
}

/** @type {(story: Story, keep: number) => HTMLElement | false} */
function sendOn({ look, t, open, play }, keep) {
  const send = () => open("send-position", { position: positionAfter(play, keep) });
  return (
    look.controls.has("puzzles") &&
    look.controls.has("share") &&
    button(t("send-position"), send, { class: "quiet link" })
  );
}

/** @type {(story: Story, keep: number) => HTMLElement | false} */
const retry = ({ session, t, close, undoes }, keep) =>
  undoes && button(t("review.retry"), () => close(() => session.undo(keep).catch(() => {})));

/** @param {Story} story */
function proof({ t, texts, review, info, board, shouts, mayName }) {
  const { spelling: word, guesses, remainingSpellings: remaining } = review;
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
  const others = remaining.filter((other) => other !== word && mayName(other));
  const unnamed = factsOf(review).left - 1 - others.length;
  const words = others.join(", ") + (unnamed ? ` ${t("report.more", { count: unnamed })}` : "");
  // The dictionary that explains words in the player's language has those of other languages too.
  const { meaning } = LANGUAGES[shippedFor(texts.locale) ?? "en"];
  const href = meaning + encodeURIComponent((shouts ? review.word : word).replaceAll(" ", "_"));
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
