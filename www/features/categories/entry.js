// What other features may use of the categories.

export { mode as categoryMode } from "./model/mode.js";
