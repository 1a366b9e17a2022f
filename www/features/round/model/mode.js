// Someone's own list: the usual games, counted in rounds so that each word comes up once.

import { isOfEncoding } from "../../../engine/fault.js";
import { ListProgress } from "./progress.js";
import { keptId, sourceOf } from "../../../model/words.js";
import { listOf, mode as series } from "../../../model/series.js";

/** @typedef {import("../../../model/session.js").Play<null>} Play */

/** What would lead a pupil away from the list, or show its answers. */
const NOT_FOR_PUPILS = ["menu", "categories"];

/** A longer list is a dictionary, which nobody plays through, so its review names words freely. */
const MOST_CONCEALED = 1000;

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

  // In an assignment, a new game is no way out of a word that is going badly.
  reopen: (parts, saved) =>
    saved || parts.settings.assignment
      ? new ListProgress(parts).reopen(series.options(parts), saved)
      : undefined,

  shown: (play) => new ListProgress(play).hold(play.game, play.save),

  mayName(play) {
    if (play.info.count > MOST_CONCEALED && !play.settings.assignment) return () => true;
    const { earlier = [], played = [] } = new ListProgress(play).state.progress ?? {};
    const seen = new Set([...earlier, ...played.map(({ word }) => word)]);
    const named = play.words
      .entries()
      .filter(({ word }) => seen.has(word) || word === play.view.word);
    return (spelling) => named.some((entry) => entry.spelling === spelling);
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
    const forAssignment = play.settings.assignment ? ["xray"] : [];
    if (play.hosted) return forAssignment;
    const isPupils = keptId(play.settings) === undefined;
    return [
      ...forAssignment,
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

/** The same without hints, undo and the X-ray. @type {typeof mode} */
export const unaided = { ...mode, helps: { hint: false, undo: false, xray: false } };
