// The lesson's page: its steps, and the keys and buttons that they share.

import { isPassing } from "../../engine/fault.js";
import { encode } from "../../link/codec.js";
import { only, write } from "../../model/settings.js";
import { languageOf } from "../../model/words.js";
import { homeOf } from "../../panels/copy.js";
import { field, offer } from "../../panels/fields.js";
import { Keyboard } from "../../panels/keyboard.js";
import { button, fill, focusBeside, h, keepingFocus, set } from "../../ui/dom.js";
import { movingWords } from "./cards.js";
import { checker } from "./checker.js";
import { showFamilies } from "./families.js";
import { FIRST_WORDS, Lesson, STEPS } from "./model/lesson.js";
import { ownList } from "./own-list.js";
import { showStrategies } from "./strategies.js";
import sheet from "./styles.css.js";
import { showTree } from "./tree.js";

/** @import { Page } from "../../panels/panel.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @typedef {import("../../panels/panel.js").Panel<"session" | "store" | "look" | "texts" | "t" | "fire">} Host */
/** @typedef {Awaited<ReturnType<Lesson["scene"]>>} Scene */

/**
 * @typedef {object} Shown What a step puts on the page.
 * @property {Child[]} content
 * @property {(string | false | null | undefined)[]} status The sentences under it.
 * @property {{ guess: string, hit: boolean }[]} [guesses] Mark the keys.
 * @property {string[]} [spent] Keys that were pressed, and are neither a hit nor a miss.
 * @property {boolean} [showsEnd] If the content is too long, its end matters most.
 * @property {HTMLElement} [tool] A button of its own.
 */

export const styles = [sheet];

/** The lesson of each page, and the settings and texts that it was opened with. @type {WeakMap<Page, { given: string, worded?: string, stop: AbortController, lesson: Promise<Lesson> }>} */
const opened = new WeakMap();

/**
 * Opens the lesson anew only if its settings have changed, and words it anew only if the texts have.
 * @param {Host} host
 * @param {Page} page
 */
export async function occupy(host, page) {
  const { session, store, look, texts } = host;
  const list = only(session.tab.given, ({ group }) => group === "list");
  const given = { ...list, length: session.tab.given.length, lessonAt: look.settings.lessonAt };
  let now = opened.get(page);
  if (now?.given !== JSON.stringify(given)) {
    now?.stop.abort();
    const stop = new AbortController();
    const language = languageOf(session.next.settings, texts.locale);
    const lesson = Lesson.open(
      { store, language, locale: texts.locale, signal: stop.signal },
      given,
    );
    opened.set(page, (now = { given: JSON.stringify(given), stop, lesson }));
  }
  const lesson = await now.lesson.catch((error) => {
    if (opened.get(page) !== now) return;
    opened.delete(page);
    throw error;
  });
  const worded = JSON.stringify([texts.locale, look.settings.texts]);
  if (!lesson || opened.get(page) !== now || now.worded === worded) return;
  now.worded = worded;
  await new LessonPage(host, page, lesson).draw();
}

/** @param {Lesson["step"]} step */
const takesLists = (step) => step === "full-size" || step === "checker";

class LessonPage {
  #host;
  #lesson;
  #checker;
  #own;
  #keyboard = new Keyboard((letter) => this.#guess(letter));
  #heading = h("h3", { tabindex: -1 });
  #about = h("p", { class: "about-step" });
  #stage = h("div", { class: "scene", tabindex: 0, role: "group" });
  #status = h("p", { class: "said", role: "status" });
  #tool = h("span");
  #length = h("select", {
    change: () => this.#change(() => this.#lesson.useLength(+this.#length.value)),
    // It keeps the focus after a choice, and has no use for letters itself.
    keydown: (/** @type {KeyboardEvent} */ { key, ctrlKey, metaKey, altKey }) => {
      if (/^\p{L}$/u.test(key) && !(ctrlKey || metaKey || altKey)) this.#guess(key);
    },
  });
  #lengthField;
  #tabs;
  #undo;
  #next;

  /**
   * @param {Host} host
   * @param {Page} page
   * @param {Lesson} lesson
   */
  constructor(host, page, lesson) {
    const { look, texts, t } = (this.#host = host);
    this.#lesson = lesson;
    this.#checker = checker(texts, lesson);
    this.#own = ownList(texts, lesson, () => {
      this.#checker.clear();
      this.#heading.focus();
      this.draw();
    });
    this.#lengthField = field(t("lesson.length"), this.#length);
    this.#tabs = STEPS.map((step, at) => {
      const tab = button(`${at + 1}`, () => this.#goTo(at), { class: "quiet" });
      tab.append(h("span", {}, ` ${t(`lesson.${step}`)}`));
      return tab;
    });
    this.#undo = button(t("lesson.undo"), () => this.#change(() => lesson.undo()), {
      part: "button undo",
    });
    // The second half of a double click would skip a step.
    const next = (/** @type {MouseEvent} */ { detail }) =>
      detail > 1 || this.#goTo(STEPS.indexOf(lesson.step) + 1);
    this.#next = h("button", { type: "button", class: "primary", click: next }, t("lesson.next"));
    const home = look.controls.has("lesson") && h("a", { href: homeOf(look) }, t("lesson.play"));
    fill(
      page.element,
      h(
        "section",
        { class: "lesson", part: "lesson", "aria-label": t("lesson.title") },
        h("div", { class: "row masthead" }, h("h2", {}, t("lesson.title")), home),
        h("nav", { "aria-label": t("lesson.steps") }, ...this.#tabs),
        this.#heading,
        this.#about,
        this.#own.said,
        this.#stage,
        this.#status,
        this.#keyboard.element,
        h(
          "div",
          { class: "row tools" },
          this.#undo,
          this.#tool,
          this.#lengthField,
          this.#own.form,
          this.#next,
        ),
      ),
    );
    page.takeLetter = (letter) => this.#keyboard.element.hidden || this.#guess(letter);
    page.takeFile = (file) => {
      if (!takesLists(lesson.step)) this.#goTo(STEPS.indexOf("full-size"));
      return this.#own.use(file);
    };
  }

  async draw() {
    const { t, texts, look, fire } = this.#host;
    const { step } = this.#lesson;
    keepingFocus(this.#stage, () => {
      this.#tabs.forEach((tab, at) => set(tab, { "aria-current": STEPS[at] === step && "step" }));
      [this.#heading.textContent, this.#about.textContent] = [
        t(`lesson.${step}`),
        t(`lesson.${step}.about`),
      ];
      set(this.#stage, { "aria-label": t(`lesson.${step}`) });
      [this.#next.hidden, this.#undo.hidden] = [step === "checker", step === "checker"];
      this.#keyboard.element.hidden = step === "checker" || step === "tree";
      this.#stage.classList.toggle("whole", this.#keyboard.element.hidden);
      this.#about.classList.toggle("read", step === "full-size" && this.#lesson.moves.length > 0);
      this.#own.form.hidden = this.#own.said.hidden = !takesLists(step);
    });
    try {
      this.#show(await this.#lesson.scene());
    } catch (error) {
      if (/** @type {Error} */ (error).name === "AbortError") return;
      const retry = isPassing(error) && button(t("retry"), () => this.draw());
      fill(this.#stage, h("p", { class: "warning", role: "alert" }, texts.explain(error)), retry);
    }
    const locale = look.settings.locale === "auto" ? undefined : look.settings.locale;
    fire("link", { fragment: await encode(write({ ...this.#lesson.settings, locale }), false) });
  }

  /** @param {Scene} scene */
  #show(scene) {
    const [{ t }, { info }, stage] = [this.#host, scene, this.#stage];
    const { content, status, guesses = [], spent = [], showsEnd, tool } = this.#shown(scene);
    // A button that had the focus is drawn again, and its successor takes the focus over.
    const key = focusBeside(stage)?.getAttribute("data-key");
    keepingFocus(stage, () => {
      movingWords(stage, () => fill(stage, ...content));
      fill(this.#tool, tool);
    });
    const buttons = [...(stage.parentElement?.querySelectorAll("button") ?? [])];
    if (key) buttons.find(({ dataset }) => dataset.key === key)?.focus({ preventScroll: true });
    stage.scrollTop = showsEnd ? stage.scrollHeight : 0;
    this.#status.textContent = status.filter(Boolean).join(" ");
    this.#keyboard.show({ opening: [], guesses }, info, t, {
      free: false,
      waiting: spent,
      lang: info.language,
    });
    set(this.#undo, { "aria-disabled": `${!this.#lesson.moves.length}` });
    const length = "start" in scene && `${[...scene.start.pattern].length}`;
    this.#lengthField.hidden = !length || info.lengths.length < 2;
    offer(
      this.#length,
      info.lengths.map((own) => [`${own}`, `${own}`]),
      length || "",
    );
  }

  /** @type {(scene: Scene) => Shown} */
  #shown = (scene) => {
    const [{ t, texts }, lesson] = [this.#host, this.#lesson];
    const wording = { t, info: scene.info, locale: texts.locale };
    switch (scene.step) {
      case "tree":
        return showTree(scene.tree, wording, lesson.moves, (way) =>
          this.#change(() => lesson.follow(way)),
        );
      case "strategies":
        return showStrategies(
          scene,
          wording,
          lesson.moves.map(({ letter }) => letter),
        );
      case "checker": {
        const list =
          !lesson.own && h("p", { class: "note" }, t("lesson.list", { words: FIRST_WORDS }));
        return { content: [list, this.#checker.element], status: [] };
      }
      default:
        return showFamilies(scene, wording, (kept) => this.#change(() => lesson.keep(kept)));
    }
  };

  /** @param {() => unknown} change */
  async #change(change) {
    await change();
    await this.draw();
  }

  /** @param {string} letter */
  #guess(letter) {
    // If the step's words have not loaded, drawing says so.
    this.#change(() => this.#lesson.guess(letter).catch(() => {}));
  }

  /** @param {number} at */
  #goTo(at) {
    this.#lesson.step = STEPS[at];
    fill(this.#stage, h("progress", { "aria-label": this.#host.t("loading") }));
    fill(this.#status);
    this.draw();
    this.#heading.focus();
  }
}
