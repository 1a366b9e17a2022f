// Today's puzzle, and a calendar of the past ones.

import { FIRST_DAY, dateOf, dayNumber, spell, today } from "../daily/calendar.js";
import { idOf } from "../daily/puzzle.js";
import { button, fill, h, iconButton, set } from "../element/dom.js";

/** A Monday, from which to name the weekdays. */
const MONDAY = dayNumber("2026-12-07");

/** @param {import("./open.js").Panel} panel */
export function render({ app, t, show, close }) {
  const { session, texts } = app;
  const now = today();
  /** @param {string} daily */
  const play = (daily) => close(() => session.choose({ ...session.settings, daily }));

  /** @param {string} date */
  function dayCell(date) {
    const number = `${+date.slice(8)}`;
    if (date < FIRST_DAY || date > now) return h("span", {}, number);
    const result = session.store.read("result", idOf(date));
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

  const [title, grid] = [h("h3", { "aria-live": "polite" }), h("div", { class: "month" })];
  let first = `${now.slice(0, 8)}01`;
  /** @type {(key: string, path: string, days: number) => HTMLButtonElement} */
  const turner = (key, path, days) => {
    const made = iconButton(
      path,
      () => made.ariaDisabled || showMonth(`${dateOf(dayNumber(first) + days).slice(0, 8)}01`),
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
    title.textContent = spell(first, texts.locale, { month: "long", year: "numeric" });
    fill(grid, ...weekdays, ...gap, ...days.map(dayCell));
    set(earlier, { "aria-disabled": first <= FIRST_DAY });
    set(later, { "aria-disabled": now.startsWith(month) });
  }

  showMonth(first);
  const done = session.store.read("result", idOf(now));
  show(
    h("p", {}, t("daily.about"), !app.stealth && ` ${t("daily.about-par")}`),
    button(t(done ? "daily.see" : "daily.play"), () => play(now), { class: "primary" }),
    session.play?.puzzle && button(t("daily.leave"), () => close(() => session.leavePuzzle())),
    h("div", { class: "row months" }, earlier, title, later),
    grid,
  );
}
