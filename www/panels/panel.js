// What a panel is given, and what it exports.

/** @import { Child } from "../ui/dom.js" */

/**
 * @typedef {object} Host A panel's functions name the few of these that they take.
 * @property {import("../model/session.js").Session} session
 * @property {import("../model/look.js").Look} look
 * @property {import("../store/store.js").Store} store
 * @property {import("../locales/texts.js").Texts} texts
 * @property {import("../locales/texts.js").Say} t
 * @property {ShadowRoot} shadow
 * @property {HTMLElement} root The game's box, which takes the focus for typing.
 * @property {(name: string, given?: Given) => void} open Opens a dialog, in place of any other.
 * @property {(name: string) => boolean} has Whether any feature has this panel.
 * @property {(key: string, text: () => string) => void} notify Shows a text above the game.
 * @property {() => void} redraw Runs `decorate` again, after a change that was no move.
 * @property {(name: string, detail: object) => void} fire Fires the event `hangman-<name>`.
 */

/** @typedef {{ file?: File } & Record<string, unknown>} Given What a dialog is opened with. */

/**
 * @typedef {object} Dialog
 * @property {(...children: Child[]) => void} show Replaces the content.
 * @property {(then?: () => unknown) => void} close `then` is for a dialog that leads into a game.
 * @property {AbortSignal} signal Aborts when the dialog closes.
 * @property {Given} given
 */

/**
 * @template {keyof (Host & Dialog)} [Needs=keyof (Host & Dialog)]
 * @typedef {Pick<Host & Dialog, Needs>} Panel
 */

/**
 * @typedef {object} Decoration What a feature adds to the screen. All but the banner is for an ending.
 * @property {Child[]} [banner] Above the word.
 * @property {string} [aside] A few words on the line that gives the result.
 * @property {Child[]} [card] Side by side under that line, about the word.
 * @property {Child[]} [teaser] Over the way to the review.
 * @property {Child[]} [ending] Under it.
 * @property {Nudge} [nudge]
 */

/**
 * @typedef {object} Nudge The line at the foot of an ending. Of those that apply, only one shows.
 * @property {"comparison" | "twist" | "overdue-level" | "invitation" | "level" | "way-back"} kind
 * @property {() => Child} show Is called only if it shows.
 */

/**
 * @typedef {object} Page What takes the place of the game, and of its input.
 * @property {HTMLElement} element
 * @property {(letter: string) => void} [takeLetter] Is given what is typed.
 * @property {(file: File) => void} [takeFile] Is given what is dropped.
 */

/**
 * @typedef {object} PanelModule
 * @property {(panel: Panel) => unknown} [render] Fills its dialog.
 * @property {import("../locales/texts.js").PlainKey} [title] Of that dialog.
 * @property {boolean} [anchored] The dialog's top stays where it is when its height changes.
 * @property {(host: Host, box: HTMLElement) => unknown} [cover] Fills the box over the drawing, after every move.
 * @property {(host: Host, page: Page) => unknown} [occupy] Fills the page, once the game under it has
 *   started. It runs again whenever that game or the look changes.
 * @property {(host: Host, play: import("../model/session.js").Play) => Decoration | Promise<Decoration>} [decorate]
 *   Runs after every move, on the games of a mode or a feature that names this panel.
 * @property {string[]} [styles]
 * @property {boolean} [lasting] A reload opens its dialog again, if a control has its name.
 */

export {};
