// What other features may use of the daily puzzle.

export { dailyParts } from "./calendar.js";
export { puzzleLanguageOf } from "./model/mode.js";
export { default as dailyStyles } from "./styles.css.js";
