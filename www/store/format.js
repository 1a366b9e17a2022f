// The stored format, described in docs/stored-data.md.

/** @import { ListOptions, RoundProgress } from "../pkg/evil_hangman.js" */

export const VERSION = 1;

/**
 * @typedef {object} Entries The data of each kind of entry.
 * @property {Record<string, string | null>} look
 * @property {Record<string, string>} note What the player has seen or has open.
 * @property {StoredGame} game
 * @property {StoredGame[]} earlier
 * @property {import("../pkg/evil_hangman.js").GuesserRecord} guesser
 * @property {import("../pkg/evil_hangman.js").Score} score
 * @property {{ family: string | null, time: number, progress: RoundProgress, last: { time: number, progress: RoundProgress } | null, hash?: string, attempt?: Attempt, earlier?: Attempt[], open?: OpenWord }} round
 * @property {{ list: string, forClass: string, time: number, sent?: boolean, settings?: Record<string, string> }} assignment A kept list as it was sent to one class.
 * @property {Sender & { words: import("./marks.js").Mark[] }} pupil A pupil's result that names no attempt.
 * @property {Sender & Origin & { marks: ShortMark[] }} marks All that a pupil has sent of one attempt.
 * @property {{ level: string, language?: string, time: number, won: boolean, misses: number, par: number | null, helps: string[] }} result
 * @property {List} list
 * @property {List & { past: { of: string, time: number, deleted: boolean } }} former A list as it was before it was deleted or replaced.
 * @property {{ of: string, base: string | null, name: string, source: string, options: ListOptions, settings: Record<string, string> | null, file?: boolean }} draft
 *   An edit that is not saved. With `file`, it is only held in memory.
 */

/** @typedef {[word: string, outcome: number, misses: number]} ShortMark See marks.js. */

/**
 * @typedef {object} Attempt One pupil's run through a list.
 * @property {string} id
 * @property {string} turn The id of that pupil's first attempt on this device.
 * @property {number} number Which attempt on this device it is, from 1.
 * @property {number} time Of its last mark.
 * @property {ShortMark[]} marks The first try at each word.
 * @property {ShortMark[]} [unlisted] Those of words that a correction has taken out of the list.
 * @property {string} [name] What the pupil typed to send it.
 */

/** @typedef {Pick<Save["record"], "lives" | "helps" | "gaveUp"> & { game: string, word: string, guesses: string[] }} OpenWord */

/**
 * @typedef {object} Sender Who sent a result, and of which list.
 * @property {string} name
 * @property {string} list
 * @property {string} hash
 * @property {number} time
 * @property {{ id: string, name: string }} [identity] Who the teacher says that it is.
 */

/** @typedef {{ attempt: string, turn: string, number: number, device: string, size: number, assignment?: string, forClass?: string }} Origin */

/** @typedef {{ reading: string | null, columns?: ListOptions["columns"] }} Reading */

/**
 * @typedef {object} List
 * @property {string} name
 * @property {string} text
 * @property {Reading & { text: string } | null} typed
 * @property {string | null} language
 * @property {boolean} plainLetters
 * @property {boolean} [punctuation]
 * @property {number} [count]
 * @property {Record<string, string>} settings
 * @property {Reading & { bytes: string | Uint8Array, encoding?: string | null }} [file] Makes it too large to store, so it is only held in memory.
 */

/**
 * @typedef {object} Save One state of one game.
 * @property {string} id The same in every state.
 * @property {number} started
 * @property {number} played When it last changed.
 * @property {number} step Grows with every change, an undo too.
 * @property {boolean} over
 * @property {boolean} counted Whether it has a result.
 * @property {boolean} [aside] Only its own tab opens it, as the host or a link names another game.
 * @property {number} round The number of earlier games with its settings.
 * @property {Record<string, string> | null} chosen
 * @property {Record<string, string> | null} [detour] The settings of a puzzle or a friend's word that has interrupted it.
 * @property {import("../pkg/evil_hangman.js").GameRecord} record
 */

/** @typedef {Partial<Omit<Save, "record">> & Pick<Save, "chosen" | "round" | "counted"> & { record: Save["record"] | null }} StoredGame */

/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
const text = (value) => typeof value === "string";
/** @type {Check} */
const flag = (value) => typeof value === "boolean";
/** @type {Check} */
const count = (value) => Number.isSafeInteger(value) && value >= 0;
/** @type {(check: Check) => Check} */
const orNull = (check) => (value) => value === null || check(value);
/** @type {(check: Check) => Check} */
const mapOf = (check) => (value) =>
  value?.constructor === Object && Object.values(value).every(check);
/** @type {(fields: Record<string, Check>) => Check} */
const shape = (fields) => (value) =>
  Object.entries(fields).every(([name, check]) => check(value?.[name]));

/** @type {(check: Check) => Check} */
const optional = (check) => (value) => value === undefined || check(value);
/** @type {(check: Check) => Check} */
const listOf = (check) => (value) => Array.isArray(value) && value.every(check);

/** The score of two friends. */
export const isScore = shape({
  setter: (player) => player === 0 || player === 1,
  points: (points) => listOf((own) => own === own >>> 0)(points) && points.length === 2,
});

// The engine checks the record when it opens it.
const game = shape({
  chosen: orNull(mapOf(text)),
  round: count,
  counted: flag,
  record: orNull(mapOf(() => true)),
  id: optional(text),
  started: optional(count),
  played: optional(count),
  step: optional(count),
  detour: optional(orNull(mapOf(text))),
});

/** @type {(most: number, check: Check) => Check} */
const upTo = (most, check) => (value) => check(value) && value.length <= most;

const progress = mapOf(() => true);

const marks = listOf((mark) => text(mark?.[0]) && count(mark[1]) && count(mark[2]));
const attempt = shape({
  id: text,
  turn: text,
  number: count,
  time: count,
  marks,
  unlisted: optional(marks),
});

// Results come in links, which anyone can write.
const label = upTo(200, text);
const sender = {
  name: label,
  list: label,
  hash: label,
  time: (/** @type {number} */ time) => count(time) && time < 8e15,
  identity: optional(shape({ id: text, name: text })),
};

const list = shape({
  name: text,
  text,
  language: orNull(text),
  plainLetters: flag,
  punctuation: optional(flag),
  count: optional(count),
  typed: orNull(shape({ text, reading: orNull(text) })),
  settings: mapOf(text),
  file: (file) => file === undefined,
});

/** @type {Record<string, Check>} */
const KINDS = {
  look: mapOf(orNull(text)),
  note: mapOf(text),
  game,
  earlier: listOf(game),
  guesser: mapOf(() => true),
  score: isScore,
  round: shape({
    family: orNull(text),
    time: count,
    progress,
    last: orNull(shape({ time: count, progress })),
    attempt: optional(attempt),
    earlier: optional(listOf(attempt)),
    open: optional(shape({ word: text, guesses: listOf(text) })),
  }),
  assignment: shape({ list: text, forClass: text, time: count, settings: optional(mapOf(text)) }),
  pupil: shape({
    ...sender,
    words: upTo(
      100,
      listOf(shape({ word: label, won: flag, misses: count, helped: optional(flag) })),
    ),
  }),
  marks: shape({
    ...sender,
    attempt: label,
    turn: label,
    number: count,
    device: label,
    size: count,
    assignment: optional(label),
    forClass: optional(label),
    marks,
  }),
  result: shape({
    level: text,
    language: optional(text),
    time: count,
    won: flag,
    misses: count,
    par: orNull(count),
    helps: listOf(text),
  }),
  list,
  former: (value) => list(value) && shape({ of: text, time: count, deleted: flag })(value.past),
  // The engine checks the options.
  draft: shape({
    of: text,
    base: orNull(text),
    name: text,
    source: text,
    options: mapOf(() => true),
    settings: orNull(mapOf(text)),
  }),
};

/**
 * The data in a stored entry, or why it cannot be used.
 * @param {string} kind
 * @param {string} json
 * @returns {{ data?: any, fault?: "damaged" | "newer" }}
 */
export function unwrap(kind, json) {
  try {
    const { version, data } = JSON.parse(json);
    if (version > VERSION) return { fault: "newer" };
    if (version === VERSION && Object.hasOwn(KINDS, kind) && KINDS[kind](data)) return { data };
  } catch {
    // What does not parse is damaged too.
  }
  return { fault: "damaged" };
}

/**
 * A stored game with all its fields. One that was saved without an identity gets it from its record,
 * and one whose settings name a daily puzzle was interrupted by that.
 * @param {StoredGame} stored
 * @param {string} saveKey
 * @returns {Omit<Save, "record"> & Pick<StoredGame, "record">}
 */
export function complete(stored, saveKey) {
  const { list, seed, opponent, lives, board, moves, gaveUp } = stored.record ?? {};
  const { daily, ...chosen } = stored.chosen ?? {};
  const named = digest(JSON.stringify([list, seed, opponent, lives, board]));
  return {
    id: saveKey.startsWith("daily-") ? saveKey : named,
    started: 0,
    played: 0,
    step: (moves?.length ?? 0) + (gaveUp ? 1 : 0),
    over: stored.counted,
    ...stored,
    ...(!stored.id && stored.chosen && { chosen, detour: daily === undefined ? null : { daily } }),
  };
}

/** A short name that is the same for the same text (FNV-1a). @param {string} text */
export function digest(text) {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}
