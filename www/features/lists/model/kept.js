// The lists that the player has kept. What is deleted or replaced is kept as a former list, unless
// the player has said to do without that.

import { changeAll } from "../../../store/change.js";
import { digest } from "../../../store/format.js";
import { uniqueId } from "../../../store/store.js";
import { choosesGame, only, parse, same, write } from "../../../model/settings.js";
import { KEPT, keptId } from "../../../model/words.js";

/** @import { Change } from "../../../store/change.js" */
/** @import { Entries } from "../../../store/format.js" */
/** @import { Store } from "../../../store/store.js" */
/** @import { Settings } from "../../../model/settings.js" */
/** @typedef {Entries["list"]} List */
/** @typedef {Pick<import("../../../model/session.js").Session, "store" | "tab" | "play" | "choose" | "reopen" | "locale">} Session */

/** The most former lists that are kept, and the most characters in them all. The latest is always kept. */
const [MOST_FORMER, MOST_FORMER_TEXT] = [20, 1_000_000];

/**
 * The entries of one kind, the latest first: an id begins with its time.
 * @template {"list" | "former" | "draft" | "assignment"} K
 * @param {Store} store
 * @param {K} kind
 */
export function entriesOf(store, kind) {
  const ids = store.ids(kind).sort().reverse();
  return ids.flatMap((id) => {
    const data = store.read(kind, id);
    return data ? [{ id, data }] : [];
  });
}

/** Has this list been edited since it was read? It has if this stamp differs. How the list is played
 * is no part of the stamp. @param {List} list */
export const editStampOf = ({ name, text, typed, language, plainLetters, punctuation, file }) =>
  digest(
    JSON.stringify([name, text, typed, language, plainLetters, !!punctuation, file?.bytes.length]),
  );

/** The name, with a number if another list has it. @type {(store: Store, name: string) => string} */
export function freeName(store, name) {
  const taken = new Set(entriesOf(store, "list").map(({ data }) => data.name));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name} (${number})`;
  return free;
}

/**
 * Stores a list, or deletes it for `undefined`. If there is no room for all of that, nothing changes.
 * @param {Session} session
 * @param {string} id
 * @param {List | undefined} list
 * @param {{ first?: Change, forGood?: boolean }} [how] An entry to remove with it, and whether to keep no copy of the list as it was.
 * @returns {{ outcome: import("../../../store/change.js").Outcome, former?: string }} `former` is what `restore` takes to undo it.
 */
export function put(session, id, list, { first, forGood } = {}) {
  const { store, tab } = session;
  const before = store.read("list", id);
  const isLost = before && (!list || editStampOf(list) !== editStampOf(before));
  const former = isLost && !forGood ? uniqueId() : undefined;
  /** @type {Change[]} */
  const changes = [...(first ? [first] : []), { kind: "list", id, data: list }];
  const past = { of: id, time: Date.now(), deleted: !list };
  if (before && former) changes.push({ kind: "former", id: former, data: { ...before, past } });
  const { outcome } = changeAll(store, changes);
  if (outcome === "full") return { outcome };
  if (former) forgetOldest(store, former);
  // The game on the screen may have a word, a clue or a category that is gone.
  const isOn = !tab.detour && keptId(tab.usual) === id;
  if (isOn && list && before && (list.text !== before.text || list.file)) {
    const { category } = parse(list.settings);
    if (category === tab.usual.category) session.reopen();
    else session.choose({ ...tab.usual, category });
  }
  return { outcome, former };
}

/**
 * Brings a former list back. A list that has taken its place becomes a former list in turn.
 * @param {Session} session
 * @param {string} former
 */
export function restore(session, former) {
  const entry = session.store.read("former", former);
  if (!entry) return undefined;
  const { past, ...list } = entry;
  const first = /** @type {const} */ ({ kind: "former", id: former, data: undefined });
  return { ...put(session, past.of, list, { first }), name: list.name };
}

/** @type {(store: Store, latest: string) => void} */
function forgetOldest(store, latest) {
  let size = 0;
  for (const [rank, { id, data }] of entriesOf(store, "former").entries()) {
    size += data.text.length + (data.typed?.text.length ?? 0);
    if (id !== latest && (rank >= MOST_FORMER || size > MOST_FORMER_TEXT))
      store.write("former", id, undefined);
  }
}

/** Changes how a list is played and shared. @type {(store: Store, id: string, changes: Settings) => void} */
export function adjust(store, id, changes) {
  const list = store.read("list", id);
  if (list)
    store.write("list", id, { ...list, settings: write({ ...parse(list.settings), ...changes }) });
}

/** What plays a list, with its look. @type {(store: Store, id: string) => Settings} */
const settingsOf = (store, id) => ({
  ...parse(store.read("list", id)?.settings ?? {}),
  list: KEPT + id,
});

/**
 * The settings of the game that `play` starts: none if a word of the list is on the screen, or is
 * being opened again after an edit.
 * @type {(session: Session, id: string) => Settings | undefined}
 */
export function newGameOf({ store, tab, play }, id) {
  const game = only(settingsOf(store, id), choosesGame);
  const isOn = !tab.detour && same(tab.usual, game) && (!play || play.view.status === "playing");
  return isOn ? undefined : game;
}

/**
 * Plays a list as its link would. A word of it that is on the screen stays there.
 * @param {Session} session
 * @param {Pick<import("../../../model/look.js").Look, "prefer">} look
 * @param {string} id
 */
export function play(session, look, id) {
  const game = newGameOf(session, id);
  const looks = only(settingsOf(session.store, id), ({ player }) => player);
  if (Object.keys(looks).length) look.prefer(looks);
  if (game) session.choose(game);
  else if (!session.play) session.reopen();
}
