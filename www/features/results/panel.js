// The results that pupils have sent: a table for each assignment, and one for the term.

import { loadWhole } from "../../engine/load.js";
import { changeAll } from "../../store/change.js";
import { collect, folded, identify, removal } from "./model/pupils.js";
import { classesOf, grouped, sheets, together } from "./model/sheets.js";
import { termOf } from "./model/term.js";
import { button, fill, h } from "../../ui/dom.js";
import { isolated } from "../../ui/letters.js";
import { check, field, offer, saveFile } from "../../panels/fields.js";
import { personForm } from "./person.js";
import ownStyles from "./styles.css.js";
import { dateOf, isoDateOf, sheetTable, termTable, titleOf } from "./tables.js";
import { styles as roundStyles } from "../round/entry.js";

/** @import { Change } from "../../store/change.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Sheet } from "./model/sheets.js" */
/** @import { Table } from "./tables.js" */
/** @typedef {import("../../panels/panel.js").Panel<"store" | "texts" | "t" | "show" | "signal" | "given" | "open" | "has">} Panel */

export const title = "results.title";
export const styles = [roundStyles, ownStyles];

/** The value of the term among the choices of a table. */
const TERM = "term";

/** @param {Panel} panel */
export const render = (panel) => new Desk(panel).open();

class Desk {
  #panel;
  #said = h("div", { class: "row said", role: "status", tabindex: -1 });
  #picker = h("select", { change: () => this.#draw({ shown: this.#picker.value }) });
  #form = h("div", { class: "stack" });
  #options = h("div", { class: "stack" });
  #body = h("div", { class: "stack" });
  /** `shown` is the term, or the id of one of the results in the table. */
  #view = { shown: "", together: false, forClass: "", since: "" };
  /** Takes back each change since the dialog opened, the latest last. @type {{ undo: Change[], shown: string }[]} */
  #undos = [];

  /** @param {Panel} panel */
  constructor(panel) {
    this.#panel = panel;
  }

  async open() {
    const { store, t, show, signal, given } = this.#panel;
    const area = h("textarea", { rows: 1, spellcheck: "false", autocapitalize: "none" });
    const take = async (text = area.value) => {
      if (text && (await this.#take(text)) && area.value === text) area.value = "";
    };
    area.addEventListener("input", (event) => {
      if (/** @type {InputEvent} */ (event).inputType === "insertFromPaste") take();
    });
    const picking = field(t("results.list"), this.#picker);
    show(
      h(
        "div",
        { class: "row paste" },
        field(t("results.paste"), area),
        button(t("results.add"), () => take()),
      ),
      this.#said,
      h("p", { class: "callout" }, t("results.no-proof")),
      picking,
      this.#options,
      this.#form,
      this.#body,
    );
    store.watch(() => this.#draw(), signal);
    this.#draw();
    if (typeof given.link === "string") await take(given.link);
  }

  /** Says whether the text had links, and all were sound and found room. @param {string} text */
  async #take(text) {
    const { store, t, open, has } = this.#panel;
    const { outcome, last, ...counts } = await collect(store, text);
    if (outcome === "full") {
      this.#tell(t("store.full"));
      if (has("storage")) this.#said.append(button(t("storage.make-room"), () => open("storage")));
      return false;
    }
    const news = /** @type {const} */ (["added", "known", "damaged"]).flatMap((key) =>
      counts[key] ? t(`results.${key}`, { count: counts[key] }) : [],
    );
    const sentences = news.length ? news : [t("results.no-link")];
    this.#tell([...sentences, outcome === "saved" ? "" : t("results.not-saved")].join(" "));
    this.#draw(last ? { shown: last } : {});
    return news.length > 0 && !counts.damaged;
  }

  /** @param {Partial<{ shown: string, together: boolean, forClass: string, since: string }>} changes */
  #draw(changes = {}) {
    const { store, texts, t } = this.#panel;
    const [view, all] = [Object.assign(this.#view, changes), sheets(store)];
    const holds = (/** @type {Sheet} */ { pupils }) =>
      pupils.some(({ results }) => results.some(({ id }) => id === view.shown));
    const sheet = view.shown === TERM && all.length > 0 ? undefined : (all.find(holds) ?? all[0]);
    const idOf = (/** @type {Sheet} */ { pupils }) => pupils[0].results[0].id;
    view.shown = sheet ? idOf(sheet) : all.length ? TERM : "";
    const choices = all.map((own) => [
      idOf(own),
      `${titleOf(texts, own)} · ${dateOf(texts, own.time)}`,
    ]);
    offer(this.#picker, [[TERM, t("results.term")], ...choices], view.shown);
    /** @type {HTMLElement} */ (this.#picker.parentElement).hidden = !all.length;
    // A field that is being used stays, so that it keeps the focus.
    const keepsOptions = Object.keys(changes).some((name) => name !== "shown");
    if (!keepsOptions)
      fill(this.#options, ...(sheet ? this.#classChoice(sheet, all) : this.#termChoices(all)));
    if (Object.keys(changes).length) fill(this.#form);
    if (!all.length) fill(this.#body, h("p", {}, t("results.none")));
    else fill(this.#body, ...(sheet ? this.#sheet(sheet, all) : this.#term(all)));
  }

  /** @type {(sheet: Sheet, all: Sheet[]) => Child[]} */
  #classChoice = (sheet, all) => [
    classesOf(sheet, all).length > 1 &&
      check(this.#panel.t("results.together"), this.#view.together, (on) =>
        this.#draw({ together: on }),
      ),
  ];

  /** @type {(sheet: Sheet, all: Sheet[]) => Child[]} */
  #sheet = (sheet, all) => {
    const { texts, t } = this.#panel;
    const classes = this.#view.together ? classesOf(sheet, all) : [];
    const table = sheetTable(texts, classes.length > 1 ? together(classes) : sheet);
    const removeAll = () => this.#remove(table.people.flatMap(({ results }) => results));
    return [
      this.#element(table),
      h(
        "p",
        { class: "note" },
        t("results.legend"),
        " ",
        t("results.legend-helped"),
        " ",
        t("results.legend-names"),
      ),
      h(
        "div",
        { class: "row" },
        this.#download(table),
        button(t("results.remove-all"), removeAll, { class: "quiet link" }),
      ),
    ];
  };

  /** @type {(all: Sheet[]) => Child[]} */
  #termChoices = (all) => {
    const [{ t }, view] = [this.#panel, this.#view];
    const classes = grouped(all, classKey).map(([own]) => [classKey(own), own.forClass || "–"]);
    if (!classes.some(([key]) => key === view.forClass)) view.forClass = "";
    /** @type {HTMLSelectElement} */
    const forClass = h("select", { change: () => this.#draw({ forClass: forClass.value }) });
    offer(forClass, [["", t("results.all-classes")], ...classes.sort()], view.forClass);
    /** @type {HTMLInputElement} */
    const since = h("input", {
      type: "date",
      value: view.since,
      change: () => this.#draw({ since: since.value }),
    });
    const fields = [
      classes.length > 1 && field(t("results.class"), forClass),
      field(t("results.since"), since),
    ];
    return [all.length > 0 && h("div", { class: "fields" }, ...fields)];
  };

  /** @type {(all: Sheet[]) => Child[]} */
  #term = (all) => {
    const [{ texts, t, open, has }, { forClass, since }] = [this.#panel, this.#view];
    const term = termOf(
      all.filter((own) => ["", classKey(own)].includes(forClass) && isoDateOf(own.time) >= since),
    );
    const [table, { mostMissed }] = [termTable(texts, term), term];
    if (!term.columns.length) return [h("p", {}, t("results.none-since"))];
    const revision = { name: t("results.revision"), words: mostMissed.map(({ word }) => word) };
    const tags = mostMissed.map(({ word, missed, tried }) =>
      h("li", {}, h("bdi", {}, word), " ", h("span", { class: "note" }, `${missed}/${tried}`)),
    );
    const revising = [
      h("h3", {}, t("results.most-missed")),
      h("ul", { class: "tags" }, ...tags),
      has("lists") &&
        h(
          "div",
          { class: "row" },
          button(t("results.revise"), () => open("lists", { revision })),
        ),
    ];
    return [
      this.#element(table),
      h(
        "p",
        { class: "note" },
        t("results.legend-term"),
        " ",
        t("results.legend-attempt"),
        " ",
        t("results.legend-names"),
      ),
      term.hasNamesakes && h("p", { class: "warning" }, t("results.namesakes")),
      h("div", { class: "row" }, this.#download(table)),
      ...(tags.length ? revising : []),
    ];
  };

  /** @param {Table} table */
  #element(table) {
    const { store, t } = this.#panel;
    /** @type {Parameters<typeof personForm>[3]} */
    const ways = {
      identify: (results, name) =>
        this.#change(
          identify(store, results, name),
          t("results.identified", { name: isolated(name) }),
        ),
      cancel: () => (fill(this.#form), this.#said.focus()),
    };
    return table.draw({
      remove: (results) => this.#remove(results),
      edit: (person) => {
        fill(this.#form, personForm(t, person, table.people, ways));
        this.#form.querySelector("input")?.focus();
      },
    });
  }

  /** @param {Table} table */
  #download(table) {
    const { texts, t } = this.#panel;
    const save = () =>
      loadWhole().then(
        ({ workbook }) => saveFile(`${table.name}.xlsx`, workbook(table.cells()).slice()),
        (error) => this.#say(texts.explain(error)),
      );
    return button(t("results.download"), save, { class: "primary" });
  }

  /** @param {Parameters<typeof removal>[0]} results */
  #remove(results) {
    this.#change(removal(results), this.#panel.t("results.removed", { count: results.length }));
  }

  /**
   * @param {Change[]} changes
   * @param {string} news
   */
  #change(changes, news) {
    const [{ store, t }, { shown }] = [this.#panel, this.#view];
    // The result that names the table may be among those that go.
    const others = sheets(store)
      .map(({ pupils }) => pupils.flatMap(({ results }) => results.map(({ id }) => id)))
      .find((ids) => ids.includes(shown))
      ?.filter((id) => !changes.some((change) => change.id === id));
    const { outcome, undo } = changeAll(store, changes);
    if (outcome !== "full") this.#undos.push({ undo, shown });
    this.#draw({ shown: others?.[0] ?? shown });
    this.#say(outcome === "full" ? t("store.full") : news);
  }

  #undo() {
    const [{ store, t }, last] = [this.#panel, this.#undos.at(-1)];
    if (!last) return;
    if (changeAll(store, last.undo).outcome === "full") return this.#say(t("store.full"));
    this.#undos.pop();
    this.#draw({ shown: last.shown });
    this.#say(t("undone"));
  }

  /** As `#tell`, for when the button that was pressed has gone. @param {string} text */
  #say(text) {
    this.#tell(text);
    this.#said.focus();
  }

  /** @param {string} text */
  #tell(text) {
    const undo = this.#undos.length > 0 && button(this.#panel.t("undo"), () => this.#undo());
    fill(this.#said, h("p", { class: "grow" }, text), undo);
  }
}

/** Never empty, which stands for all classes. @param {Sheet} sheet */
const classKey = ({ forClass }) => `:${folded(forClass)}`;
