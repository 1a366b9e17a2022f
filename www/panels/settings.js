// Settings: the next game, and the look, which changes at once.

import { loadPlayer } from "../engine/load.js";
import { GameForm } from "../model/game-form.js";
import { SETTINGS } from "../model/settings.js";
import { categoryOf } from "../model/words.js";
import { button, fill, h } from "../ui/dom.js";
import { check, field, offer, tabs } from "./fields.js";
import { gameFields } from "./game-fields.js";

/** @typedef {import("./panel.js").Panel<"session" | "look" | "store" | "texts" | "t" | "show" | "close" | "signal">} Panel */

/** @param {Panel} panel */
export async function render(panel) {
  const { session, store, look, texts, t, show, close, signal } = panel;
  const form = new GameForm(await loadPlayer(), session.seat, store, texts.locale);
  const names = form.levels.map(({ name }) => [name, t(`level.${name}`, {}, name)]);
  const levels = tabs(t("settings.level"), names, "", (level) => form.change({ level }));
  const about = h("div", { class: "stack about", role: "status" });
  const list = h("select", { change: () => form.chooseList(list.value) });
  const length = h("select", { change: () => form.change({ length: +length.value || undefined }) });
  const game = await gameFields(panel, (changes) => form.change(changes));
  const clues = check(t("settings.clues"), !form.settings.noClues, (on) =>
    form.change({ noClues: !on || undefined }),
  );
  const reset = button(t("settings.reset"), () => form.reset(), { class: "quiet link" });
  const more = h(
    "details",
    { class: "more" },
    h("summary", {}, t("settings.more")),
    h("div", { class: "fields" }, game.opponent, field(t("settings.list"), list), game.lives),
    clues,
  );

  function draw() {
    const { settings, plan, info, fault, dropped } = form;
    for (const radio of levels.querySelectorAll("input"))
      radio.checked = radio.value === plan?.level;
    const lists = form.lists.map(({ value, key = "", name }) => [value, name ?? t(key)]);
    offer(list, lists, form.list);
    const lengths = form.lengths.map((count) => [`${count}`, t("settings.letters", { count })]);
    offer(length, [["", t("automatic")], ...lengths], `${settings.length ?? ""}`);
    game.show(settings);
    // In a category, the level says whether the picture is a clue.
    clues.hidden = !info?.clues || (!!categoryOf(settings) && !settings.noClues);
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
    about,
    h("div", { class: "row length" }, field(t("settings.length"), length), reset),
    more,
    button(t("settings.start"), () => close(() => session.choose(form.settings)), {
      class: "primary",
    }),
    ...lookFields({ look, t }),
  );
}

/**
 * The game that the form will start, in words.
 * @param {Pick<Panel, "t" | "look">} panel
 * @param {GameForm} form
 * @param {string} list
 */
function summary({ t, look }, { plan, isShipped }, list) {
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
  return `${words} ${lives ? fixed : t("settings.winnable")} ${who}`;
}

/** @param {Pick<Panel, "t" | "look">} panel */
function lookFields({ look, t }) {
  const now = { ...look.settings, drawing: look.drawing };
  const selects = /** @type {const} */ (["theme", "drawing", "keyboard"]).map((name) => {
    const choices = SETTINGS[name].type.map((value) => [value, t(`${name}.${value}`)]);
    const select = h("select", { change: () => look.prefer({ [name]: select.value }) });
    return field(t(`settings.${name}`), offer(select, choices, now[name]));
  });
  /** @type {(name: string, checked: boolean, on?: string | true) => HTMLElement} */
  const toggle = (name, checked, on = true) =>
    check(t(`settings.${name}`), checked, (wanted) =>
      look.prefer({ [name]: wanted ? on : undefined }),
    );
  return [
    h("h3", {}, t("settings.look")),
    h("div", { class: "fields" }, ...selects),
    h(
      "div",
      { class: "stack checks" },
      toggle("contrast", now.contrast === "high", "high"),
      toggle("lowerCase", !!now.lowerCase),
      toggle("sound", !!now.sound),
      look.offersXray && toggle("xray", look.xray),
    ),
  ];
}
