// What loads when it is first needed: dialogs, what features add to the screen, sound and drawings.

import { figure as gallows } from "../drawing/gallows.js";
import { loaded } from "../engine/fault.js";

/** @import { Play } from "../model/session.js" */
/** @import { Decoration, Host } from "../panels/panel.js" */
/** @import { Model, Screen } from "./screen.js" */

export class Extras {
  #screen;
  #warn;
  /** Count the requests, so that a slow one cannot replace a later one. */
  #decorations = 0;
  #dialogs = 0;
  /** @type {Host} */
  #host;

  /**
   * @param {ShadowRoot} shadow
   * @param {Screen} screen
   * @param {Model} model
   * @param {{ warn: (key: string, error: unknown, retry: () => void) => void, fire: Host["fire"] }} out
   */
  constructor(shadow, screen, model, { warn, fire }) {
    this.#screen = screen;
    this.#warn = warn;
    this.#host = {
      ...model,
      t: model.texts.get,
      store: model.session.store,
      shadow,
      root: screen.root,
      fire,
      redraw: () => this.decorate(),
      open: (name, given) => this.open(name, given),
      has: (name) => !!model.session.features.ownerOf(name),
      notify: (key, text) => screen.notices.show(key, text),
    };
  }

  /** @type {Host["open"]} */
  open(name, given) {
    this.#load("panel", async () => {
      const turn = ++this.#dialogs;
      /** @type {HTMLDialogElement | null} */
      const from = this.#host.shadow.querySelector("dialog[open]");
      // On a slow line, the player may have asked for another or closed the menu meanwhile.
      const wanted = () => turn === this.#dialogs && from?.open !== false;
      try {
        await (await import("../panels/open.js")).open(name, this.#host, given, wanted);
      } catch (error) {
        if (!wanted()) return;
        // It would cover the notice.
        from?.close();
        throw error;
      }
    });
  }

  /** Opens the dialog that a reload interrupted, if it is one that lasts. */
  reopen() {
    const { session, store, shadow, look } = this.#host;
    const { name, place } = store.read("note", `panel-${shadow.host.id}`, "sessionStorage") ?? {};
    // Following a link reloads too, and its game must not be covered.
    if (name && look.controls.has(name) && place === (session.play?.saveKey ?? ""))
      this.open(name, { reloaded: true });
  }

  /** Brings all up to date, after a move or a change of look. @param {import("../model/session.js").Cause} [cause] */
  refresh(cause) {
    const { session, look } = this.#host;
    const view = session.play?.view;
    this.figure();
    this.decorate();
    const [overlay, box] = [session.features.all("overlay")[0], this.#screen.board.overlay];
    if (!overlay?.when(look)) box.hidden = true;
    else
      this.#load("overlay", async () =>
        (await import("../panels/open.js")).cover(overlay.panel, this.#host, box),
      );
    const page = session.features.pageFor(look);
    if (page && view)
      this.#load("page", async () =>
        (await import("../panels/open.js")).occupy(page, this.#host, this.#screen.page),
      );
    if (view && cause === "guess" && look.settings.sound)
      import("./sound.js").then(
        (sound) => sound.play(view),
        () => {},
      );
  }

  /** Shows what the mode and other features add to the screen. */
  decorate() {
    const { session, look } = this.#host;
    const { play } = session;
    const turn = ++this.#decorations;
    if (!play) return;
    /** @param {{ panel: string, when: (play: Play, look: Host["look"]) => boolean }[]} rows */
    const applying = (rows) =>
      rows.filter(({ when }) => when(play, look)).map(({ panel }) => panel);
    /** @type {(layer: "decorations" | "endings", made: Decoration[]) => void} */
    const show = (layer, made) =>
      void (turn === this.#decorations && this.#screen.decorate(layer, made));
    const panels = () => import("../panels/open.js");

    const needed = [play.mode.panel ?? [], applying(session.features.all("decoration"))].flat();
    if (!needed.length) show("decorations", []);
    else
      this.#load("decoration", async () =>
        show("decorations", await (await panels()).decorations(needed, this.#host, play)),
      );

    const isBegun = play.view.guesses.length > 0 || play.view.word !== null;
    const optional = isBegun ? applying(session.features.all("endings").flat()) : [];
    if (!optional.length) show("endings", []);
    else
      panels().then(
        async ({ endings }) => show("endings", await endings(optional, this.#host, play)),
        () => {},
      );
  }

  /** Puts up the drawing that the look asks for. */
  figure() {
    const { look } = this.#host;
    const { board } = this.#screen;
    board.stage.dataset.drawing = look.drawing;
    if (look.drawing === "gallows") return board.useFigure(gallows);
    // A classroom must not see the gallows while the other drawing loads.
    if (board.figure === gallows) board.useFigure(undefined);
    this.#load("drawing", async () => {
      const { figure } = await import("../drawing/snowman.js");
      if (look.drawing === "snowman") board.useFigure(figure);
    });
  }

  /**
   * If it fails, a notice offers to try again.
   * @param {string} key Names that notice.
   * @param {() => Promise<unknown>} load
   */
  #load(key, load) {
    loaded(load()).then(
      () => this.#screen.notices.withdraw(key),
      (fault) => this.#warn(key, fault, () => this.#load(key, load)),
    );
  }
}
