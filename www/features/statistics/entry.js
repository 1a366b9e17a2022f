// What other features may use of the statistics.

export { statistics } from "./model/statistics.js";
