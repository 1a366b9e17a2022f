// Settings: the next game, and the look, which changes at once.

import { GameForm } from "./model/form.js";
import { SETTINGS } from "../../model/settings.js";
import { button, fill, h } from "../../ui/dom.js";
import { check, field, offer, tabs } from "../../panels/fields.js";
import { gameFields } from "../../panels/game-fields.js";
import { startGame } from "../../panels/start-game.js";
import sheet from "./styles.css.js";

/** @typedef {import("../../panels/panel.js").Panel<"session" | "look" | "texts" | "t" | "show" | "close" | "signal">} Panel */

export const title = "settings.title";
export const styles = [sheet];

/** @param {Panel} panel */
export async function render(panel) {
  const { session, look, texts, t, show, signal } = panel;
  const drawing = h("select", {
    change: () => look.prefer({ drawing: SETTINGS.drawing.type[drawing.selectedIndex] }),
  });
  const drawings = SETTINGS.drawing.type.map((value) => [value, t(`drawing.${value}`)]);
  // The teacher has chosen the game.
  if (session.tab.usual.assignment)
    return show(...lookFields(panel, offer(drawing, drawings, look.drawing)));

  const form = await GameForm.open(session);
  const names = form.levels.map(({ name }) => [name, texts.or(`level.${name}`, name)]);
  const levels = tabs(t("settings.level"), names, "", (level) => form.change({ level }));
  const about = h("div", { class: "stack about", role: "status" });
  const list = h("select", { change: () => form.chooseList(list.value) });
  const length = h("select", { change: () => form.change({ length: +length.value || undefined }) });
  const game = await gameFields(panel, (changes) => form.change(changes));
  const clues = check(t("settings.clues"), !form.settings.noClues, (on) =>
    form.change({ noClues: !on || undefined }),
  );
  const reset = button(t("settings.reset"), () => form.reset(), { class: "quiet link" });
  const presets = session.features
    .all("preset")
    .filter(({ control }) => look.controls.has(control))
    .map(({ level, text, about, settings }) => {
      const play = () => startGame(panel, form.withPreset(settings));
      const parts = [
        button(t(text), play, { class: "primary" }),
        h("p", { class: "note" }, t(about)),
      ];
      return { level, element: h("div", { class: "stack preset" }, ...parts) };
    });
  const start = button(t("settings.start"), () => startGame(panel, form.settings));
  const more = h(
    "details",
    { class: "more" },
    h("summary", {}, t("settings.more")),
    h("div", { class: "fields" }, game.opponent, field(t("settings.list"), list), game.lives),
    clues,
  );

  function draw() {
    const { settings, plan, fault, dropped } = form;
    for (const radio of levels.querySelectorAll("input"))
      radio.checked = radio.value === plan?.level;
    const lists = form.lists.map(({ value, name }) => [value, name(t)]);
    offer(list, lists, form.list);
    const lengths = form.lengths.map((count) => [`${count}`, t("settings.letters", { count })]);
    offer(length, [["", t("automatic")], ...lengths], `${settings.length ?? ""}`);
    game.show(settings);
    offer(drawing, drawings, look.drawingAt(plan?.level));
    for (const { level, element } of presets) element.hidden = level !== plan?.level;
    // The dialog has one filled button.
    start.classList.toggle(
      "primary",
      presets.every(({ element }) => element.hidden),
    );
    clues.hidden = !form.asksAboutClues;
    reset.hidden = !form.isAdjusted;
    fill(
      about,
      h("p", { class: "note" }, summary(panel, form, list.selectedOptions[0]?.text ?? "")),
      !!dropped && h("p", { class: "warning" }, t("settings.no-length", { count: dropped })),
      !!fault &&
        h(
          "p",
          { class: "warning" },
          texts.explain(fault),
          " ",
          button(t("retry"), () => form.change({}), { class: "quiet link" }),
        ),
    );
  }

  form.watch(draw, signal);
  draw();
  const { opponent, lives, spare } = form.settings;
  more.open = (opponent ?? lives ?? spare) !== undefined || !form.isLevelsList;
  show(
    levels,
    ...presets.map(({ element }) => element),
    about,
    h("div", { class: "row length" }, field(t("settings.length"), length), reset),
    more,
    start,
    ...lookFields(panel, drawing),
  );
}

/**
 * The game that the form will start, in words.
 * @param {Pick<Panel, "t" | "texts" | "look">} panel
 * @param {GameForm} form
 * @param {string} list
 */
function summary({ t, texts, look }, { plan, isShipped, isCustom }, list) {
  if (!plan) return "";
  const { minLength: least, maxLength: most, lives, opponent } = plan;
  const words =
    least && least === most
      ? t(isShipped ? "settings.one-length" : "settings.own-length", { list, count: least })
      : least && most && isShipped
        ? t("settings.level-words", { list, least, most })
        : t("settings.own-words", { list });
  const fixed =
    lives === 6 ? t("settings.classic") : t("settings.has-lives", { count: lives ?? 0 });
  const who = look.settings.stealth ? "" : t(`opponent.${opponent}.about`);
  const custom = isCustom && t("settings.custom", { level: texts.or(`level.${plan.level}`, "") });
  return [custom, words, lives ? fixed : t("settings.winnable"), who].filter(Boolean).join(" ");
}

/**
 * @param {Pick<Panel, "session" | "t" | "look">} panel
 * @param {HTMLElement} drawing The choice of drawing, which follows the form's level until one is chosen.
 */
function lookFields({ session, look, t }, drawing) {
  const now = look.settings;
  /** @type {(name: "theme" | "keyboard", choices: string[][]) => HTMLElement} */
  const choice = (name, choices) => {
    const select = h("select", { change: () => look.prefer({ [name]: select.value }) });
    return field(t(`settings.${name}`), offer(select, choices, now[name]));
  };
  /** @type {(label: string, setting: string, checked: boolean, on?: string | true) => HTMLElement} */
  const toggle = (label, setting, checked, on = true) =>
    check(label, checked, (wanted) => look.prefer({ [setting]: wanted ? on : undefined }));
  const added = session.features.all("toggle").map(({ setting, text, state }) => {
    const checked = state(look);
    return checked !== undefined && toggle(t(text), setting, checked);
  });
  return [
    h("h3", {}, t("settings.look")),
    h(
      "div",
      { class: "fields" },
      choice(
        "theme",
        SETTINGS.theme.type.map((value) => [value, t(`theme.${value}`)]),
      ),
      !look.fixed.drawing && field(t("settings.drawing"), drawing),
      choice(
        "keyboard",
        SETTINGS.keyboard.type.map((value) => [value, t(`keyboard.${value}`)]),
      ),
    ),
    h(
      "div",
      { class: "stack checks" },
      toggle(t("settings.contrast"), "contrast", now.contrast === "high", "high"),
      !look.fixed.lowerCase && toggle(t("settings.lowerCase"), "lowerCase", !!now.lowerCase),
      toggle(t("settings.sound"), "sound", !!now.sound),
      ...added,
    ),
  ];
}
