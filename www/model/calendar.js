// Calendar dates as `YYYY-MM-DD`. Days are counted in UTC, where every day is as long as the next.

const DAY_MS = 86_400_000;

/** The day of the first puzzle. */
export const FIRST_DAY = "2026-12-01";

/** @param {number} time */
const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

/** The player's own date. */
export function today(now = new Date()) {
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** The date where it is latest on Earth, so that a friend's link from further east opens. */
export const latestDate = () => dateAt(Date.now() + 14 * 3_600_000);

/** Days since the first puzzle; `NaN` for what is no date. @param {string} date */
export function dayNumber(date) {
  const time = Date.parse(`${date}T00:00Z`);
  return time && dateAt(time) === date ? (time - Date.parse(FIRST_DAY)) / DAY_MS : NaN;
}

/** @param {number} day */
export const dateOf = (day) => dateAt(Date.parse(FIRST_DAY) + day * DAY_MS);

/** Milliseconds until the player's date changes. */
export function untilTomorrow(now = new Date()) {
  return +new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1) - +now;
}

/**
 * @param {string} date
 * @param {string} locale
 * @param {Intl.DateTimeFormatOptions} [style]
 */
export const spell = (date, locale, style = { dateStyle: "medium" }) =>
  new Date(date).toLocaleDateString(locale, { ...style, timeZone: "UTC" });
