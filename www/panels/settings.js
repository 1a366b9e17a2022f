// Settings: the next game, and the look, which changes at once.

import { KEPT, LOOK, isOwnList, sourceOf } from "../element/attributes.js";
import { button, h } from "../element/dom.js";
import { SHIPPED, borrowList } from "../engine/lists.js";
import { loadEngine } from "../engine/load.js";
import { levelOf } from "../store/games.js";
import { check, field, offer } from "./fields.js";
import { edit, gameFields } from "./game-fields.js";

/** @import { Panel } from "./open.js" */
/** @import { Settings } from "../element/attributes.js" */

/** The settings that together name a list. */
const LIST = ["list", "words", "src", "list-name", "reading", "language", "plain-letters"];
/** Stands for the list that the host or a link gave. */
const GIVEN = "given";

/** @param {Panel} panel */
export async function render(panel) {
  const { app, t, close, signal } = panel;
  const { session } = app;
  const levels = (await loadEngine()).levels();
  const draft = { ...session.settings };
  edit(draft, { daily: "", used: "", seed: "" });

  const radios = levels.map(({ name }) =>
    h("input", { type: "radio", name: "level", value: name, change: () => chooseLevel(name) }),
  );
  const about = h("p", { class: "note", role: "status" });
  const list = h("select", { change: () => chooseList(list.value) });
  const length = h("select", { change: () => edit(draft, { length: length.value }, refresh) });
  const game = gameFields(panel, draft, refresh);
  const clues = check(t("settings.clues"), !("no-clues" in draft), (on) =>
    on ? delete draft["no-clues"] : (draft["no-clues"] = ""),
  );
  const base = () =>
    levels.find((level) => (draft.level ? level.name === draft.level : level.default)) ?? levels[0];

  /** @param {string} level */
  function chooseLevel(level) {
    for (const name of Object.keys(draft)) delete draft[name];
    edit(draft, { level }, refresh);
  }

  /** @param {string} name */
  function chooseList(name) {
    for (const part of [...LIST, "length"]) delete draft[part];
    if (name === GIVEN)
      Object.assign(
        draft,
        Object.fromEntries(Object.entries(session.base).filter(([part]) => LIST.includes(part))),
      );
    else if (name !== base().list) draft.list = name;
    if (isOwnList(draft)) delete draft.level;
    refresh();
  }

  async function refresh() {
    const row = levelOf(draft);
    for (const radio of radios) radio.checked = radio.value === row;
    const level = base();
    const described = draft.opponent ?? (row === "own" ? "" : level.opponent);
    const words =
      row === level.name &&
      t("settings.level-words", {
        list: t(`list.${level.list}`),
        least: level.minLength,
        most: level.maxLength,
      });
    const lives =
      row === level.name && t(row === "classic" ? "settings.classic" : "settings.winnable");
    about.textContent = [
      words,
      lives,
      !app.stealth && described && t(`opponent.${described}.about`),
    ]
      .filter(Boolean)
      .join(" ");
    game.refresh();
    offer(
      list,
      listChoices(panel),
      (draft.words ?? draft.src) === undefined ? (draft.list ?? level.list) : GIVEN,
    );
    const shown = list.value;
    try {
      const info = (await borrowList(sourceOf(draft, session.store, level.list), signal)).info();
      if (shown !== list.value) return;
      offer(
        length,
        [
          ["", t("automatic")],
          ...info.lengths.map((count) => [`${count}`, t("settings.letters", { count })]),
        ],
        draft.length ?? "",
      );
      clues.hidden = !info.clues;
    } catch (error) {
      about.textContent = app.texts.explain(error);
    }
  }

  clues.hidden = true;
  refresh();
  panel.show(
    h(
      "fieldset",
      {},
      h("legend", {}, t("settings.level")),
      h(
        "div",
        { class: "levels" },
        ...radios.map((radio) => h("label", {}, radio, t(`level.${radio.value}`))),
      ),
    ),
    about,
    h(
      "div",
      { class: "fields" },
      game.opponent,
      field(t("settings.list"), list),
      field(t("settings.length"), length),
      game.lives,
    ),
    clues,
    button(t("settings.start"), () => close(() => session.choose(draft)), { class: "primary" }),
    ...lookFields(panel),
  );
}

/** @param {Panel} panel */
function listChoices({ app: { session }, t }) {
  const { base, store } = session;
  const given =
    (base.words ?? base.src) === undefined ? [] : [[GIVEN, base["list-name"] ?? t("list.given")]];
  const kept = store.ids("list").flatMap((id) => {
    const entry = store.read("list", id);
    return entry ? [[KEPT + id, entry.name]] : [];
  });
  return [...Object.keys(SHIPPED).map((name) => [name, t(`list.${name}`)]), ...given, ...kept];
}

/** @param {Panel} panel */
function lookFields({ app, t }) {
  const selects = ["theme", "drawing", "keyboard"].map((name) => {
    const choices = /** @type {string[]} */ (LOOK[name]).map((value) => [
      value,
      t(`${name}.${value}`),
    ]);
    const select = h("select", { change: () => app.prefer(name, select.value) });
    return field(t(`settings.${name}`), offer(select, choices, app.look[name]));
  });
  /** @type {(name: string, on: string) => HTMLElement} */
  const toggle = (name, on) =>
    check(t(`settings.${name}`), name in app.look && app.look[name] !== "auto", (checked) =>
      app.prefer(name, checked ? on : null),
    );
  return [
    h("h3", {}, t("settings.look")),
    h("div", { class: "fields" }, ...selects),
    h(
      "div",
      { class: "stack checks" },
      toggle("contrast", "high"),
      toggle("sound", ""),
      !app.stealth && toggle("xray", ""),
    ),
  ];
}
