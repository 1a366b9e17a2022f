// Ties one element's session, screen and dialogs together.

import { figure as gallows } from "../drawing/gallows.js";
import { Fault } from "../engine/fault.js";
import { run } from "../engine/slices.js";
import { Store } from "../store/store.js";
import { LOOK, controlsOf, isOwnList, oneOf } from "./attributes.js";
import { adopt, button, reword, worded } from "./dom.js";
import { capitals } from "./keyboard.js";
import { Screen } from "./screen.js";
import { Session } from "./session.js";
import { styles } from "./styles.js";
import { Texts } from "./texts.js";

/** @import { Settings } from "./attributes.js" */
/** @import { Play } from "./session.js" */

/** Every answer shows this long after its guess, so that no pause tells how hard it was to find. */
const BEAT_MS = 120;
/** On a list of more words a search can outlast the beat, so every opponent takes its time. */
const [LARGE_LIST, LARGE_PAUSE_MS] = [20_000, 300];

/** How a game ended, as the key of a text. @param {Play["view"]} view */
export const endOf = ({ status, misses, lives }) =>
  status === "lost" && misses < lives ? "gave-up" : status;

export class Controller {
  texts = new Texts();
  t = this.texts.get;
  /** The attributes that set the look, under the player's choices. @type {Settings} */
  look = {};
  /** @type {Set<string>} */
  controls = new Set();
  /** @type {Settings} */
  #hostLook = {};
  /** Attributes that have changed since the player last chose them, and so count instead. */
  outranking = new Set();
  #started = false;
  /** The view at which the player last began to give up. @type {unknown} */
  #doubted;
  #guessedAt = 0;
  #lookFault = "";

  /** @param {ShadowRoot} shadow */
  constructor(shadow) {
    this.shadow = shadow;
    /** @type {Screen} */
    this.screen = new Screen(this);
    /** @type {Session} */
    this.session = new Session(this.#store(null), {
      loading: (progress) => this.screen.loading(progress),
      changed: (cause, ended) => this.#changed(cause, ended),
      failed: (error) => this.#failed(error),
    });
    adopt(shadow, styles);
    shadow.append(this.screen.root);
  }

  get stealth() {
    return "stealth" in this.look;
  }

  get xrayOn() {
    return "xray" in this.look && !this.stealth && !!this.session.play;
  }

  /** @param {string | null} key */
  storeUnder(key) {
    if (key !== this.session.store.prefix) this.session.store = this.#store(key);
  }

  /** Applies the look. A bad value is reported and left out. @param {Settings} [hostLook] */
  dress(hostLook = this.#hostLook) {
    this.#hostLook = hostLook;
    const chosen = Object.entries(this.session.store.read("look", "all") ?? {}).filter(
      ([name]) => !this.outranking.has(name),
    );
    const all = Object.entries({ ...hostLook, ...Object.fromEntries(chosen) });
    const look = (this.look = /** @type {Settings} */ (
      Object.fromEntries(all.filter(([, value]) => value !== null))
    ));
    /** @type {unknown} */
    let fault;
    for (const [name, kind] of Object.entries(LOOK)) {
      try {
        if (name === "texts") this.texts.replace(look.texts);
        else if (name in look && Array.isArray(kind)) oneOf(name, look[name], kind);
        else if (name === "controls") controlsOf(look);
      } catch (error) {
        fault = error;
        delete look[name];
      }
    }
    this.controls = controlsOf(look);
    const message = fault ? this.texts.explain(fault) : "";
    if (message && message !== this.#lookFault) this.warn(fault);
    this.#lookFault = message;
    this.#dressFigure();
    this.screen.draw();
    reword(this.screen.root);
    this.#xray();
  }

  /**
   * Keeps a choice of look that the player made.
   * @param {string} name
   * @param {string | null} value
   */
  prefer(name, value) {
    const { store } = this.session;
    store.write("look", "all", { ...store.read("look", "all"), [name]: value });
    this.outranking.delete(name);
    this.dress();
  }

  /** A guess by the player. @param {string} text */
  guess(text) {
    // Keys typed during the very first load wait for it. Later ones were meant for another game.
    if (!this.session.play && this.#started) return;
    this.#guessedAt = performance.now();
    const isLarge = (this.session.play?.info.count ?? 0) > LARGE_LIST;
    const pause = isLarge
      ? new Promise((resolve) => setTimeout(resolve, LARGE_PAUSE_MS))
      : undefined;
    return this.quietly(this.session.guess(text, pause));
  }

  /** A daily puzzle cannot be played again, so giving it up takes a second press. */
  giveUp() {
    const { play } = this.session;
    if (!play?.puzzle || this.#doubted === play.view) return this.quietly(this.session.giveUp());
    this.#doubted = play.view;
    this.screen.say(() => this.t("give-up.sure"));
  }

  async hint() {
    /** @type {(() => string) | undefined} */
    let text;
    await this.quietly(
      this.session.help(async ({ game, info, signal }) => {
        const hint = await run(game.startHint(), signal);
        if (!hint) return;
        const tells = game.record().opponent === "perfect" && !this.stealth;
        const winnable = tells ? hint.winnable : null;
        this.screen.hinted = hint.letter;
        const advice = hint.exact || this.stealth ? "hint.letter" : "hint.inexact";
        const keys =
          winnable === null ? [advice] : [advice, winnable ? "hint.winnable" : "hint.unwinnable"];
        text = () =>
          keys.map((key) => this.t(key, { letter: capitals(hint.letter, info) })).join(" ");
      }),
    );
    if (text) this.screen.say(text);
  }

  /**
   * @param {string} name
   * @param {File} [file] A list that was dropped on the game.
   */
  openPanel(name, file) {
    import("../panels/open.js")
      .then((panels) => panels.open(name, this, file))
      .catch(this.#notLoaded);
  }

  /**
   * For a move that the player made: if the game failed to load, the screen already says so.
   * @template T
   * @param {Promise<T>} move
   */
  quietly(move) {
    return move.catch(() => undefined);
  }

  /** Reports a fault that the game can go on from. @param {unknown} error */
  warn(error) {
    this.screen.notify(() => this.texts.explain(error));
    this.#fireError(error);
  }

  #notLoaded = () => this.warn(new Fault("no-panel"));

  /** @param {string | null} key */
  #store(key) {
    return new Store(key, (text) => this.screen.notify(() => this.t(text)));
  }

  async #dressFigure() {
    const snowman = this.look.drawing === "snowman";
    if (snowman && this.screen.figure !== gallows) return;
    // A classroom must not see the gallows while the other drawing loads.
    this.screen.drawing.element.hidden = snowman;
    this.screen.figure = gallows;
    const loaded = snowman && (await import("../drawing/snowman.js").catch(this.#notLoaded));
    if (!loaded || this.look.drawing !== "snowman") return;
    this.screen.figure = loaded.figure;
    this.screen.drawing.element.hidden = false;
    this.screen.draw();
  }

  #xray() {
    if (this.xrayOn)
      import("../panels/xray.js").then((xray) => this.xrayOn && xray.show(this), this.#notLoaded);
    else this.screen.xray.hidden = true;
  }

  /** @type {import("./session.js").Listener["changed"]} */
  #changed(cause, ended) {
    const play = /** @type {Play} */ (this.session.play);
    const { view } = play;
    this.#started = true;
    if (cause !== "help") this.screen.hinted = undefined;
    this.screen.draw(Math.max(0, this.#guessedAt + BEAT_MS - performance.now()));
    if (cause === "help") return;
    this.screen.say(() => this.#describe(play, cause));
    this.#xray();
    if (cause === "start") this.#introduce(play);
    if (cause === "guess" && "sound" in this.look)
      import("./sound.js").then(
        (sound) => sound.play(view),
        () => {},
      );
    if (cause !== "give-up") this.#fire(cause, view);
    if (ended) this.#fire("end", view);
  }

  /**
   * @param {Play} play
   * @param {string} cause
   */
  #describe({ view, info }, cause) {
    const { t } = this;
    if (view.word !== null) {
      return `${t(endOf(view))} ${t("word-was", { word: `\u2068${view.word}\u2069` })}`;
    }
    if (cause === "undo") return t("undone");
    if (view.reason) return t(`invalid.${view.reasonCode}`, {}, view.reason);
    if (!view.outcome) return t("prompt");
    const guess = capitals(view.guesses.at(-1)?.guess ?? "", info);
    return t(view.outcome === "miss" && [...guess].length > 1 ? "miss.word" : view.outcome, {
      guess,
    });
  }

  /** Says what the player should know about someone's own list. @param {Play} play */
  #introduce({ settings, info, words, round, view, puzzle, signal }) {
    if (puzzle || round || view.guesses.length || !isOwnList(settings)) return;
    const { t, screen } = this;
    const automatic = !settings.opponent && !settings.level && this.controls.has("settings");
    if (info.restraint && automatic && !this.stealth)
      screen.notify(() => t(`restraint.${info.restraint}`), signal);
    const count = words.report().skipped.reduce((sum, cause) => sum + cause.count, 0);
    if (count)
      screen.notify(
        () => t("skipped", { count }),
        signal,
        worded(
          button("", () => this.openPanel("skipped"), { class: "quiet link" }),
          () => t("skipped.why"),
        ),
      );
  }

  /** @param {unknown} error */
  #failed(error) {
    const { session } = this;
    /** @type {Record<string, () => void>} */
    const ways = { retry: () => session.retry() };
    const { chosen } = session;
    if (chosen)
      ways["usual-game"] = () => ("daily" in chosen ? session.leavePuzzle() : session.choose(null));
    this.screen.fail(() => this.texts.explain(error), ways);
    this.#fireError(error);
  }

  /** @param {unknown} error */
  #fireError(error) {
    this.#fire("error", {
      code: /** @type {Fault} */ (error).code ?? "unexpected",
      message: this.texts.explain(error),
    });
  }

  /**
   * @param {string} name
   * @param {object} detail
   */
  #fire(name, detail) {
    const init = { detail: structuredClone(detail), bubbles: true, composed: true };
    this.shadow.host.dispatchEvent(new CustomEvent(`hangman-${name}`, init));
  }
}
