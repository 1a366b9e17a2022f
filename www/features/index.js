// The table of features. Nothing else names them all, and the first screen and Settings name none.
// ../model/features.js says what a feature's row can hold.

import { Features } from "../model/features.js";
import categories from "./categories/feature.js";
import children from "./children/feature.js";
import daily from "./daily/feature.js";
import friend from "./friend/feature.js";
import gradebook from "./gradebook/feature.js";
import guesser from "./guesser/feature.js";
import help from "./help/feature.js";
import language from "./language/feature.js";
import lesson from "./lesson/feature.js";
import lists from "./lists/feature.js";
import meaning from "./meaning/feature.js";
import position from "./position/feature.js";
import progress from "./progress/feature.js";
import puzzles from "./puzzles/feature.js";
import results from "./results/feature.js";
import review from "./review/feature.js";
import round from "./round/feature.js";
import settings from "./settings/feature.js";
import share from "./share/feature.js";
import statistics from "./statistics/feature.js";
import storage from "./storage/feature.js";

/** In the order of the menu. Where the modes of two apply to a game, the earlier is played. */
export const FEATURE_ROWS = [
  settings,
  review,
  daily,
  puzzles,
  friend,
  children,
  categories,
  guesser,
  lists,
  round,
  results,
  gradebook,
  position,
  statistics,
  storage,
  share,
  help,
  language,
  meaning,
  progress,
  lesson,
];

export const FEATURES = new Features(FEATURE_ROWS);
