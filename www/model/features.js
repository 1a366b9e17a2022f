// What a feature can add to the game, and the questions that the rest of the page asks of all features.

import { loaded } from "../engine/fault.js";
import { mode as series } from "./series.js";
import { oneOf } from "./settings.js";

/** @import { PlainKey, Say, Texts } from "../locales/texts.js" */
/** @import { PanelModule } from "../panels/panel.js" */
/** @import { Store } from "../store/store.js" */
/** @import { Look } from "./look.js" */
/** @import { Mode } from "./mode.js" */
/** @import { Play } from "./session.js" */
/** @import { Settings } from "./settings.js" */

/**
 * @typedef {object} Feature One row of features/index.js. It is part of the first load, so it holds
 *   only what the first screen needs to know, and loaders for the rest.
 * @property {string} name That of its folder.
 * @property {readonly string[]} [uses] The features whose `entry.js` it imports.
 * @property {Record<string, Control>} [controls] One with a button or an item in the menu opens the panel of the same name.
 * @property {readonly Button[]} [buttons]
 * @property {ModeEntry} [mode]
 * @property {Record<string, () => Promise<PanelModule>>} panels
 * @property {() => Promise<{ default: Record<string, string> }>} [panelTexts] The English of its panels.
 * @property {Record<string, string>} [texts] The English that is needed before any of them has loaded.
 * @property {{ panel: string, when: (play: Play, look: Look) => boolean }} [decoration] A panel
 *   that decorates the games of any mode.
 * @property {readonly { panel: string, when: (play: Play, look: Look) => boolean }[]} [endings] Panels
 *   that add to an ending. They load after a game's first guess, and an ending does without any that fails to.
 * @property {{ panel: string, when: (look: Look) => boolean }} [overlay] A panel that covers the drawing.
 * @property {{ panel: string, when: (look: Look) => boolean }} [page] A panel that takes the place of the game.
 * @property {{ control: string, unnamed: PlainKey, name: (settings: Settings, texts: Texts) => string | undefined }} [topic]
 *   Names a game's words in the line over the word, which then opens the control's panel.
 * @property {() => Promise<{ choices: WordChoices }>} [wordChoices] Words to offer in Settings.
 * @property {{ setting: keyof Settings, text: PlainKey, state: (look: Look) => boolean | undefined }} [toggle]
 *   A check box in Settings. It is left out while its state is `undefined`.
 * @property {Preset} [preset]
 * @property {{ control: string, text: PlainKey }} [backup] Is offered when the browser may lose what is stored.
 * @property {{ start: string, panel: string }} [link] A link to the page that opens a panel, not a game.
 */

/**
 * @typedef {object} Control Something that the `controls` setting can show.
 * @property {true} [usual] It shows unless others are named.
 * @property {PlainKey} [menu] The text of its item in the menu.
 * @property {string} [icon] Of that item, as a path.
 * @property {true} [prominent] That item is a way to play, and stands out.
 * @property {{ control: string, text: PlainKey }} [inside] The item that leads to it, if that control shows.
 * @property {string} [holds] A control whose panel is part of this one's, and so needs no item of its own.
 * @property {true} [forPupils] Its item stays when a mode does without the menu.
 * @property {true} [tells] It could give the cheat away, so `stealth` removes it.
 * @property {true} [showsLevel] The player can change the level with it, so the level is named over the lives.
 * @property {true} [takesFiles] A file that is dropped on the game opens its panel.
 */

/**
 * @typedef {object} Button On the first screen. It opens the panel of its control.
 * @property {string} control
 * @property {PlainKey} text
 * @property {"header" | "lure" | "onward"} slot In the header; or at an ending, over or beside
 *   "Play again".
 * @property {string} [style]
 * @property {string} [icon] A path that stands for its text.
 * @property {(play: Play) => boolean} [when]
 * @property {(play: Play) => { text: PlainKey, style: string } | undefined} [variant] Another look for some games.
 */

/**
 * @typedef {object} ModeEntry
 * @property {(settings: Settings) => boolean} applies
 * @property {(settings: Settings) => Promise<{ mode: Mode }>} load
 * @property {true} [ownKeys] Its keyboard is not known until its words have loaded.
 * @property {Settings} [look] Takes the place of the host's and the player's choices in its games.
 */

/**
 * @typedef {object} Preset A whole game that one press in Settings starts.
 * @property {string} control
 * @property {string} level It is offered while this level is chosen.
 * @property {PlainKey} text
 * @property {PlainKey} about
 * @property {Settings} settings They go with the language and the category that are chosen.
 */

/**
 * @typedef {object} WordChoice
 * @property {string} value Tells it from the others.
 * @property {(t: Say) => string} name
 * @property {Settings} settings Those that play these words.
 * @property {(settings: Settings) => boolean} isChosen
 * @property {true} [levelSetsClues] The level says whether its clues show, so Settings does not ask.
 */
/** @typedef {(language: string, store: Store) => WordChoice[]} WordChoices `language` is that of shipped words. */

/** The controls of the game itself. @type {Record<string, Control>} */
const OWN_CONTROLS = {
  title: { usual: true },
  keyboard: { usual: true },
  word: { usual: true },
  hint: { usual: true },
  "give-up": { usual: true },
  again: { usual: true },
  // After an undo, a cheat may answer the same letter in another way.
  undo: { tells: true },
};

export class Features {
  /** @param {readonly Feature[]} rows */
  constructor(rows) {
    this.rows = rows;
    /** @type {Record<string, Control>} */
    this.controls = Object.assign({}, OWN_CONTROLS, ...this.all("controls"));
  }

  /**
   * One field, of each feature that has it.
   * @template {keyof Feature} Field
   * @param {Field} field
   */
  all(field) {
    return /** @type {NonNullable<Feature[Field]>[]} */ (
      this.rows.map((row) => row[field]).filter(Boolean)
    );
  }

  /** The feature that has a panel, if any does. @param {string} panel */
  ownerOf(panel) {
    return this.rows.find(({ panels }) => panel in panels);
  }

  /** The panel that takes the place of the game, if one does. @param {Look} look */
  pageFor(look) {
    return this.all("page").find(({ when }) => when(look))?.panel;
  }

  /** The controls that a look asks for. Throws for a name that is no control. @param {Settings} look */
  controlsOf({ controls, stealth }) {
    const known = Object.keys(this.controls);
    const asked = controls?.split(/[\s,]+/).filter((name) => name && name !== "none");
    const names = asked?.includes("all")
      ? known
      : (asked?.map((name) => oneOf("controls", name, known)) ??
        known.filter((name) => this.controls[name].usual));
    return new Set(names.filter((name) => !(stealth && this.controls[name].tells)));
  }

  /**
   * The panel in which a control is found: that of a control which holds it, or else its own.
   * @param {string} control
   * @param {Set<string>} shown
   */
  wayTo(control, shown) {
    return [...shown].find((name) => this.controls[name].holds === control) ?? control;
  }

  /** The items of the menu. @param {Set<string>} shown The controls that show. */
  menuOf(shown) {
    return Object.entries(this.controls).flatMap(([control, { menu, inside, prominent, icon }]) => {
      if (!menu || !shown.has(control) || this.wayTo(control, shown) !== control) return [];
      return {
        prominent,
        icon,
        ...(inside && shown.has(inside.control) ? inside : { control, text: menu }),
      };
    });
  }

  /** The feature's way to play that these settings ask for, if any. @param {Settings} settings */
  modeEntryOf(settings) {
    return this.all("mode").find(({ applies }) => applies(settings));
  }

  /**
   * @param {Settings} settings
   * @returns {Promise<Mode>}
   */
  async modeOf(settings) {
    const entry = this.modeEntryOf(settings);
    return entry ? (await loaded(entry.load(settings))).mode : series;
  }
}
