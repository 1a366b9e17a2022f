// The daily puzzle: today's, a calendar of the past ones, and what is said when one ends.

import { FIRST_DAY, dateOf, dayNumber, spell, today, untilTomorrow } from "../../model/calendar.js";
import { saveKeyOf } from "./model/mode.js";
import { streakAfter } from "./model/streak.js";
import { inLanguage, languageOf } from "../../model/words.js";
import { button, fill, h, iconButton, set } from "../../ui/dom.js";

import sheet from "./styles.css.js";

/** @typedef {import("../../model/session.js").Play<import("./model/mode.js").Puzzle>} Play */

export const title = "daily.title";
export const styles = [sheet];

/** A Monday, from which to name the weekdays. */
const MONDAY = dayNumber("2026-12-07");

/** The settings of a day's puzzle. @type {(daily: string, language: string) => import("../../model/settings.js").Settings} */
const puzzleOf = (daily, language) => ({ daily, ...inLanguage(language) });

/** @typedef {import("../../panels/panel.js").Panel<"session" | "store" | "look" | "texts" | "t" | "show" | "close" | "signal">} Panel */

/** @param {Panel} panel */
export function render(panel) {
  let shown = "";
  const draw = () => shown === today() || calendar(panel, (shown = today()));
  // A sleeping device runs no timer, so the date is looked at often rather than waited for.
  const timer = setInterval(draw, 1000);
  panel.signal.addEventListener("abort", () => clearInterval(timer));
  draw();
}

/**
 * @param {Panel} panel
 * @param {string} now
 */
function calendar({ session, store, look, texts, t, show, close }, now) {
  const [{ detour }, upcoming] = [session.tab, session.next.settings];
  const language = languageOf(detour?.daily === undefined ? upcoming : detour, texts.locale);
  /** @param {string} daily */
  const play = (daily) => close(() => session.choose(puzzleOf(daily, language)));

  /** @param {string} date */
  function dayCell(date) {
    const number = `${+date.slice(8)}`;
    if (date < FIRST_DAY || date > now) return h("span", {}, number);
    const result = store.read("result", saveKeyOf(date, language));
    const state = result ? (result.won ? "won" : "lost") : "open";
    const name = t(`daily.${state}`, {
      date: spell(date, texts.locale, { dateStyle: "long" }),
      count: result?.misses ?? 0,
    });
    const cell = button(number, () => play(date), {
      class: state,
      "aria-label": name,
      "aria-current": date === now && "date",
    });
    if (result) cell.append(h("small", {}, result.won ? "✓" : "✗"));
    return cell;
  }

  const [heading, grid] = [h("h3", { "aria-live": "polite" }), h("div", { class: "month" })];
  let first = `${now.slice(0, 8)}01`;
  /** @type {(key: import("../../locales/texts.js").PlainKey, path: string, days: number) => HTMLButtonElement} */
  const turner = (key, path, days) => {
    const made = iconButton(
      path,
      () =>
        made.hasAttribute("aria-disabled") ||
        showMonth(`${dateOf(dayNumber(first) + days).slice(0, 8)}01`),
      { "aria-label": t(key) },
    );
    return made;
  };
  const [earlier, later] = [
    turner("daily.earlier", "M15 5l-7 7 7 7", -1),
    turner("daily.later", "M9 5l7 7-7 7", 31),
  ];

  /** @param {string} start */
  function showMonth(start) {
    first = start;
    const month = first.slice(0, 8);
    const days = Array.from({ length: 31 }, (_, day) => dateOf(dayNumber(first) + day)).filter(
      (date) => date.startsWith(month),
    );
    const weekdays = Array.from({ length: 7 }, (_, day) =>
      h(
        "span",
        { "aria-hidden": true },
        spell(dateOf(MONDAY + day), texts.locale, { weekday: "narrow" }),
      ),
    );
    const gap = Array.from({ length: (new Date(first).getUTCDay() + 6) % 7 }, () => h("span"));
    heading.textContent = spell(first, texts.locale, { month: "long", year: "numeric" });
    fill(grid, ...weekdays, ...gap, ...days.map(dayCell));
    set(earlier, { "aria-disabled": first <= FIRST_DAY });
    set(later, { "aria-disabled": now.startsWith(month) });
  }

  showMonth(first);
  const done = store.read("result", saveKeyOf(now, language));
  show(
    h("p", {}, t("daily.about"), !look.settings.stealth && ` ${t("daily.about-par")}`),
    button(t(done ? "daily.see" : "daily.play"), () => play(today()), { class: "primary" }),
    detour?.daily !== undefined &&
      session.tab.canLeave &&
      button(t("daily.leave"), () => close(() => session.leave())),
    h("div", { class: "row months" }, earlier, heading, later),
    grid,
  );
}

/**
 * Under a puzzle's ending: how it went against par, the streak, and when the next one comes.
 * @param {import("../../panels/panel.js").Panel<"session" | "store" | "look" | "t">} host
 * @param {Play} play
 */
export function decorate({ session, store, look, t }, play) {
  const { view, facts, save } = play;
  const result = store.read("result", save.id);
  if (view.word === null)
    return { banner: [result && h("p", { class: "caption" }, t("daily.counted"))] };
  const over = view.misses - facts.par;
  const margin = view.status === "lost" ? "missed" : over > 0 ? "over" : over < 0 ? "under" : "par";
  const { streak, ended } = streakAfter(play);
  const lines = [
    !look.settings.stealth &&
      t(`daily.verdict.${margin}`, { count: Math.abs(over), par: facts.par }),
    result && streak > 0 && t("daily.streak", { count: streak }),
    result && ended > 0 && t("daily.streak-lost", { count: ended }),
  ];

  const next = h("p", { class: "note", part: "countdown" });
  const fresh = button(t("daily.play"), () => session.choose(puzzleOf(today(), facts.language)), {
    class: "quiet link",
  });
  function tick() {
    const waits =
      facts.date >= today() || !!store.read("result", saveKeyOf(today(), facts.language));
    const minutes = Math.ceil(untilTomorrow() / 60_000);
    if (waits)
      fill(next, t("daily.next", { hours: Math.floor(minutes / 60), minutes: minutes % 60 }));
    else if (!fresh.isConnected) fill(next, fresh);
  }
  const timer = setInterval(() => (next.isConnected ? tick() : clearInterval(timer)), 10_000);
  tick();
  const verdict = lines.flatMap((line) => (line ? [h("b", {}, line), " "] : []));
  return { ending: [h("div", { class: "verdict", part: "verdict" }, ...verdict, next)] };
}
