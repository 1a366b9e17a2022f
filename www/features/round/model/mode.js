// Someone's own list: the usual games, counted in rounds so that each word comes up once.

import { isOfEncoding } from "../../../engine/fault.js";
import { ListProgress } from "./progress.js";
import { keptId, sourceOf } from "../../../model/words.js";
import { listOf, mode as series } from "../../../model/series.js";

/** @typedef {import("../../../model/session.js").Play<null>} Play */

/** What would lead a pupil away from the list, or show its answers. */
const NOT_FOR_PUPILS = ["menu", "categories"];

/** A name that was made from one of the list's answers. */
const TELLING_NAME = /^The list with “.*”$/;

/** @param {string | undefined} name */
export const showable = (name) => (name && !TELLING_NAME.test(name) ? name : undefined);

/** The name of the list, if it has one that may be shown. @type {(settings: Play["settings"], store: import("../../../store/store.js").Store) => string | undefined} */
export const nameOf = (settings, store) =>
  showable(settings.listName ?? store.read("list", keptId(settings) ?? "")?.name);

/** @param {Play} play */
const isHonest = ({ save }) => save.record.opponent === "honest";

/** @type {import("../../../model/mode.js").Mode<null>} */
export const mode = {
  ...series,

  prepare: async (settings, store) => ({ source: sourceOf(settings, store, ""), facts: null }),

  deal(parts, options, sequel) {
    const goesOn = !!sequel?.earlierGames && sequel.list === listOf(parts);
    return new ListProgress(parts).deal(options, parts.settings.seed !== undefined && !goesOn);
  },

  ended(play) {
    const words = new ListProgress(play).note(play.game)?.words;
    const detail = words?.map(({ word, status, misses }) => ({ word, status, misses }));
    return detail && { name: "round-end", detail: { words: detail } };
  },

  onward(play) {
    const { over, later } = new ListProgress(play).standing;
    return over ? (later ? "again.round" : undefined) : "again.word";
  },

  // Whoever gets the link plays the whole list. A cheat's very game is dealt only where that allows it.
  challenge(play) {
    const same = series.challenge(play);
    if (!isHonest(play) && !same.used?.length) return { ...same, used: undefined };
    return { ...play.settings, seed: undefined, used: undefined };
  },

  without(play) {
    if (play.hosted) return [];
    const isPupils = keptId(play.settings) === undefined;
    return [
      "invitation",
      ...(isPupils ? NOT_FOR_PUPILS : []),
      ...(isHonest(play) ? ["review", ...(isPupils ? ["share", "xray"] : [])] : []),
    ];
  },

  introduce({ report, save, view }, { t, notify, has, open }) {
    if (!report || save.round || view.guesses.length) return;
    const count = report.skipped.reduce((sum, cause) => sum + cause.count, 0);
    if (report.warnings.some(isOfEncoding))
      notify(() => t("guessed-encoding", { encoding: report.encoding }));
    if (count)
      notify(
        () => t("skipped", { count }),
        has("skipped") ? [["skipped.why", () => open("skipped")]] : [],
      );
  },

  panel: "round",
};
