// The interface of a mode, which is a way to play. The session calls it, and knows no mode by name.

/** @import { GameOptions, ListInfo, WordList } from "../pkg/evil_hangman.js" */
/** @import { PlainKey, Say, Texts, Way } from "../locales/texts.js" */
/** @import { Store } from "../store/store.js" */
/** @import { Play } from "./session.js" */
/** @import { Settings } from "./settings.js" */

/**
 * @template [Facts=any]
 * @typedef {object} Setup
 * @property {import("../engine/lists.js").Source} source Its words.
 * @property {Facts} facts Whatever the mode wants to know again, as `play.facts`.
 * @property {string} [saveKey] Makes it a game that is played once. Its save and its result are
 *   stored under this key, and asking for it again resumes it. Without it, the game is the player's usual one.
 */

/**
 * @template [Facts=any]
 * @typedef {object} Parts What a game is dealt from.
 * @property {Settings} settings
 * @property {import("../engine/load.js").Player} engine
 * @property {WordList} words
 * @property {ListInfo} info
 * @property {Facts} facts
 * @property {Store} store
 */

/**
 * @typedef {object} Sequel What the last usual game leaves to the next.
 * @property {import("../pkg/evil_hangman.js").Deal} deal
 * @property {string} list The language of a shipped list, or the hash of any other.
 * @property {number} earlierGames The number of earlier games with the same settings.
 */

/** @typedef {{ name: string, detail: object }} News An event for the host, as `hangman-<name>`. */

/**
 * @typedef {object} Introducer What a mode can do when its game has come on the screen.
 * @property {Say} t
 * @property {(text: () => string, ways?: Way[]) => void} notify Shows a notice until the game is replaced.
 * @property {(panel: string) => boolean} has Whether any feature has this panel.
 * @property {(panel: string) => void} open
 */

/**
 * @template [Facts=any]
 * @typedef {object} Mode
 * @property {(settings: Settings, store: Store) => Promise<Setup<Facts>>} prepare
 * @property {(parts: Parts<Facts>, sequel?: Sequel) => GameOptions} options How a game is dealt.
 * @property {(parts: Parts<Facts>, options: GameOptions, sequel?: Sequel) => GameOptions} [deal] Has
 *   the last word on a new game's options. Unlike `options`, it runs once for a game, and may store.
 * @property {(parts: Parts<Facts>, saved?: import("../store/saves.js").Save) => import("../pkg/evil_hangman.js").Game | undefined} [reopen]
 *   A game to go on with in place of a new one, or of a `saved` one whose list has changed.
 * @property {(play: Play<Facts>) => void} [shown] Runs when its game comes on the screen, and after each move.
 * @property {(play: Play<Facts>) => (spelling: string) => boolean} [mayName] Which words the review
 *   of its game may name. By default, any.
 * @property {{ hint: boolean, undo: boolean, xray: boolean | "asked" }} helps With `asked`, an X-ray
 *   that was left on in another game stays off.
 * @property {(play: Play<Facts>) => string | null} statisticsRow Its row in the statistics, if it counts.
 * @property {(play: Play<Facts>) => Settings} challenge The settings that deal the same game to someone else.
 * @property {(play: Play<Facts>, texts: Texts) => string} [name] What a shared result calls it, if not by its row.
 * @property {(play: Play<Facts>, look: Settings, t: Say) => string} [caption] The line over the word.
 * @property {(play: Play<Facts>, host: Introducer) => void} [introduce]
 * @property {Settings} [embedded] What an embed of such a game has in place of this game's settings.
 * @property {(play: Play<Facts>) => Settings | undefined} [follows] What "Play again" starts. By
 *   default that is the player's usual game: the next, or the one that this game interrupted.
 * @property {true} [repeatable] Its game has a `saveKey`, but can be played again: the save goes when the player leaves its ending.
 * @property {true} [awaitsReturn] No menu can open its game again. So if another mode interrupts that
 *   game, leaving the other mode goes back to it, and not to the usual game.
 * @property {(play: Play<Facts>) => string[]} [without] Controls that it does without; also `xray`,
 *   the `menu`, a `round`'s options, the way to `send` a result, the review's `gist`, and any `invitation` to another way to play.
 * @property {(play: Play<Facts>, canLeave: boolean) => PlainKey | undefined} [onward] The text of "Play again",
 *   if it is another. `canLeave` says whether there is a usual game to go back to.
 * @property {(play: Play<Facts>, store: Store) => News | void} [ended] Runs once, at a game's first
 *   ending.
 * @property {(play: Play<Facts>) => boolean} [outdated] Whether its settings now mean another game, as
 *   today's puzzle does after midnight.
 * @property {string} [panel] A panel whose `decorate` adds to the screen.
 */

export {};
