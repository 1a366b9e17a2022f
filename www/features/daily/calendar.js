// The ways into the daily puzzles: today's, and a calendar of the past ones.

import { FIRST_DAY, dateOf, dayNumber, spell, today } from "../../model/calendar.js";
import { button, fill, h, iconButton, set } from "../../ui/dom.js";
import { isPuzzle, puzzleLanguageOf, puzzleOf, saveKeyOf } from "./model/mode.js";

/** A Monday, from which to name the weekdays. */
const MONDAY = dayNumber("2026-12-07");

/** @typedef {import("../../panels/panel.js").Panel<"session" | "store" | "look" | "texts" | "t" | "close" | "signal">} Panel */

/** Both parts keep up with the date until the dialog closes. @param {Panel} panel */
export function dailyParts(panel) {
  const parts = { todays: h("div", { class: "stack" }), calendar: h("div", { class: "stack" }) };
  let shown = "";
  const draw = () => shown === today() || drawDay(panel, parts, (shown = today()));
  // A sleeping device runs no timer, so the date is looked at often rather than waited for.
  const timer = setInterval(draw, 1000);
  panel.signal.addEventListener("abort", () => clearInterval(timer));
  draw();
  return parts;
}

/**
 * @param {Panel} panel
 * @param {{ todays: HTMLElement, calendar: HTMLElement }} parts
 * @param {string} now
 */
function drawDay({ session, store, look, texts, t, close }, parts, now) {
  const { detour } = session.tab;
  const language = puzzleLanguageOf(session, texts.locale);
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
  fill(
    parts.todays,
    h("p", {}, t("daily.about"), !look.settings.stealth && ` ${t("daily.about-par")}`),
    button(t(done ? "daily.see" : "daily.play"), () => play(today()), { class: "primary" }),
    isPuzzle(detour ?? {}) &&
      session.tab.canLeave &&
      button(t("daily.leave"), () => close(() => session.leave())),
  );
  fill(parts.calendar, h("div", { class: "row months" }, earlier, heading, later), grid);
}
