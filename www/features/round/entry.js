// What other features may use of rounds.

export { nameOf, unaided } from "./model/mode.js";
export { ListProgress } from "./model/progress.js";
export { default as styles } from "./styles.css.js";
export { verdict, wordTable } from "./summary.js";
