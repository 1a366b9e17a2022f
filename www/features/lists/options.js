// The choices of how a list is read, and of how it is played.

import { codeOf, isOfEncoding } from "../../engine/fault.js";
import { SETTINGS } from "../../model/settings.js";
import { h } from "../../ui/dom.js";
import { check, field, offer } from "../../panels/fields.js";
import { gameFields } from "../../panels/game-fields.js";

/** @import { Settings } from "../../model/settings.js" */
/** @import { ListInfo, ListOptions, ListReport } from "../../pkg/evil_hangman.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @typedef {import("../../panels/panel.js").Panel<"look" | "texts" | "t">} Panel */
/** @typedef {(options: ListOptions) => void} Choose */

const LANGUAGES = "en es fr de it pt nl tr pl cs hu ro sv da nb fi is ru uk bg sr el he ar";

/** The encodings to choose from, each with the languages by which a person would know it. */
const ENCODINGS = new Map([
  ["Windows-1252", "fr de"],
  ["Macintosh", "fr de"],
  ["Windows-1250", "pl cs"],
  ["ISO-8859-2", "pl cs"],
  ["Windows-1251", "ru uk"],
  ["KOI8-U", "ru uk"],
  ["IBM866", "ru"],
  ["Windows-1253", "el"],
  ["Windows-1254", "tr"],
  ["Windows-1255", "he"],
  ["Windows-1256", "ar fa"],
  ["Windows-1257", "lt lv"],
  ["Windows-1258", "vi"],
  ["Windows-874", "th"],
  ["Shift_JIS", "ja"],
  ["EUC-KR", "ko"],
  ["GBK", "zh-Hans"],
  ["Big5", "zh-Hant"],
  ["UTF-8", ""],
]);
/** The refusals that the wrong encoding can lead to. */
const OF_WRONG_LETTERS = ["unknown-encoding", "too-many-letters"];

/**
 * A select whose `name` gets it the focus back after the list has been read again.
 * @type {(name: string, label: string, choices: string[][], chosen: string, change: (value: string) => void) => HTMLElement}
 */
function choice(name, label, choices, chosen, change) {
  const select = h("select", { name, change: () => change(select.value) });
  return field(label, offer(select, choices, chosen));
}

/** @type {(name: string, label: string, checked: boolean, change: (on: boolean) => void) => HTMLElement} */
function toggle(name, label, checked, change) {
  const made = check(label, checked, change);
  made.querySelector("input")?.setAttribute("name", name);
  return made;
}

/** @type {(panel: Panel, report: ListReport, choose: Choose) => Child} */
export function readingChoice({ texts, t }, { reading, otherReadings }, choose) {
  /** @param {ListReport["reading"]} one */
  const describe = ({ id, detail, params, description }) => {
    const say = (/** @type {string} */ detail) =>
      texts.explain({ code: "reading", detail, params, message: "" });
    const worded = say(detail) && `${say(detail)} ${id.endsWith("-header") ? say("header") : ""}`;
    return [id, texts.or(`reading.${id}`, worded || description)];
  };
  const all = [reading, ...otherReadings].sort((a, b) => a.id.localeCompare(b.id));
  return (
    otherReadings.length > 0 &&
    choice("reading", t("lists.readings"), all.map(describe), reading.id, (id) =>
      choose({ reading: all.find((one) => one.id === id)?.id, columns: null }),
    )
  );
}

/**
 * Offered for a file whose encoding was guessed, was chosen, or may be why it gave no list.
 * @type {(panel: Panel, draft: import("./model/draft.js").Draft, report: ListReport | undefined, choose: Choose) => Child}
 */
export function encodingChoice({ texts, t }, { source, options, fault }, report, choose) {
  const isInDoubt = report?.warnings.some(isOfEncoding) ?? OF_WRONG_LETTERS.includes(codeOf(fault));
  if (typeof source === "string" || !(isInDoubt || options.encoding)) return false;
  const names = new Intl.DisplayNames(texts.locale, { type: "language" });
  /** @param {string} name */
  const described = (name) => {
    const languages = ENCODINGS.get(name)
      ?.match(/\S+/g)
      ?.map((tag) => names.of(tag));
    return [name, languages ? `${name} (${languages.join(", ")})` : name];
  };
  const chosen = options.encoding ?? report?.encoding ?? "";
  const choices = [...new Set([...ENCODINGS.keys(), chosen])].filter(Boolean).map(described);
  return choice(
    "encoding",
    t("lists.encoding"),
    [["", t("automatic")], ...choices],
    chosen,
    (name) => choose({ encoding: name || null }),
  );
}

/** Not offered for just a word and a clue, where "Swap" does the same. @type {(panel: Panel, report: ListReport, choose: Choose) => Child} */
export function columnChoices({ t }, { columns }, choose) {
  if (!columns || (columns.samples.length < 3 && columns.clue)) return false;
  const { samples, ...chosen } = columns;
  const numbered = samples.map((sample, at) => [`${at + 1}`, `${at + 1}: ${sample}`]);
  const roles = /** @type {const} */ (["word", "clue", "category"]);
  const selects = roles.map((role) => {
    /** @param {string} value */
    const change = (value) => {
      const next = { ...chosen, [role]: +value || null };
      // A column has one role, so the role that had this one takes the one that is free now.
      for (const other of roles.filter((one) => one !== role && chosen[one] === +value))
        Object.assign(next, { [other]: chosen[role] });
      next.word ??= samples.findIndex((_, at) => ![next.clue, next.category].includes(at + 1)) + 1;
      choose({ columns: next.word ? next : { word: 1 } });
    };
    const choices = role === "word" ? numbered : [["", t("columns.none")], ...numbered];
    return choice(`${role}-column`, t(`columns.${role}`), choices, `${chosen[role] ?? ""}`, change);
  });
  return h("div", { class: "fields" }, ...selects);
}

/** Without `info`, the list could not be read. @type {(panel: Panel, options: ListOptions, info: ListInfo | undefined, choose: Choose) => Child[]} */
export function letterChoices({ texts, t }, options, info, choose) {
  const names = new Intl.DisplayNames(texts.locale, { type: "language" });
  const language = options.language ?? info?.language ?? "";
  const tags = [...new Set([...LANGUAGES.split(" "), language])].filter(
    (tag) => tag && tag !== "und",
  );
  const languages = tags
    .map((tag) => [tag, names.of(tag) ?? tag])
    .sort((a, b) => a[1].localeCompare(b[1]));
  const choices = [["", t("automatic")], ...languages, ["und", t("lists.no-language")]];
  return [
    choice("language", t("lists.language"), choices, language, (tag) =>
      choose({ language: tag || null }),
    ),
    (!info || info.accents || options.plainLetters) &&
      toggle("plain", t("lists.plain-letters"), !!options.plainLetters, (on) =>
        choose({ plainLetters: on }),
      ),
    toggle("signs", t("lists.punctuation"), !!options.punctuation, (on) =>
      choose({ punctuation: on }),
    ),
  ];
}

/** @type {(panel: Panel, info: ListInfo, settings: Settings, change: (changes: Settings) => void) => Promise<Child[]>} */
export async function playChoices(panel, { categories, clues, restraint }, settings, change) {
  const { look, t } = panel;
  const game = await gameFields(panel, change);
  game.show(settings);
  const groups = categories.map(({ name, count }) => [name, `${name} (${count})`]);
  return [
    (groups.length > 1 || categories.some(({ name }) => name === settings.category)) &&
      choice(
        "group",
        t("lists.category"),
        [["", t("lists.all-categories")], ...groups],
        settings.category ?? "",
        (name) => change({ category: name || undefined }),
      ),
    h("div", { class: "fields" }, game.opponent, game.lives),
    restraint && !look.settings.stealth && h("p", { class: "note" }, t(`lists.${restraint}`)),
    clues &&
      check(t("settings.clues"), !settings.noClues, (on) => change({ noClues: !on || undefined })),
  ];
}

/** @type {(panel: Panel, settings: Settings, change: (changes: Settings) => void) => Child[]} */
export function lookChoices({ t }, { drawing = "gallows", lowerCase }, change) {
  const names = SETTINGS.drawing.type;
  return [
    check(t("settings.lowerCase"), !!lowerCase, (on) => change({ lowerCase: on || undefined })),
    choice(
      "drawing",
      t("settings.drawing"),
      names.map((name) => [name, t(`drawing.${name}`)]),
      drawing,
      (value) => change({ drawing: names.find((name) => name === value) }),
    ),
  ];
}
