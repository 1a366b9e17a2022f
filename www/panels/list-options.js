// The choices of how a list is read.

import { h } from "../ui/dom.js";
import { check, field, offer } from "./fields.js";

/** @import { ListOptions, ListReport } from "../pkg/evil_hangman.js" */
/** @import { Panel } from "./panel.js" */

const LANGUAGES = "en es fr de it pt nl tr pl cs hu ro sv da nb fi is ru uk bg sr el he ar";

/**
 * @param {Panel} panel
 * @param {ListReport} report
 * @param {(options: ListOptions) => void} change
 */
export function readingChoice({ t }, { reading, otherReadings }, change) {
  const choices = [reading, ...otherReadings].sort((a, b) => a.id.localeCompare(b.id));
  const radios = choices.map(({ id, description }) =>
    check(
      t(`reading.${id}`, {}, description),
      id === reading.id,
      () => change({ reading: id }),
      "reading",
    ),
  );
  return (
    otherReadings.length > 0 && h("fieldset", {}, h("legend", {}, t("lists.readings")), ...radios)
  );
}

/**
 * @param {Panel} panel
 * @param {ListOptions & { accents: boolean }} now `accents` is whether plain letters would matter.
 * @param {(options: ListOptions) => void} change
 */
export function letterChoices({ texts, t }, { language, plainLetters, accents }, change) {
  const names = new Intl.DisplayNames(texts.locale, { type: "language" });
  const tags = [...new Set([...LANGUAGES.split(" "), language ?? "und"])].filter(
    (tag) => tag !== "und",
  );
  const choices = tags
    .map((tag) => [tag, names.of(tag.split("-")[0]) ?? tag])
    .sort((a, b) => a[1].localeCompare(b[1]));
  const select = h("select", {
    name: "language",
    change: () => change({ language: select.value }),
  });
  offer(select, [["und", t("lists.no-language")], ...choices], language ?? "und");
  const plain = check(t("lists.plain-letters"), !!plainLetters, (on) =>
    change({ plainLetters: on }),
  );
  plain.querySelector("input")?.setAttribute("name", "plain");
  return [field(t("lists.language"), select), (accents || plainLetters) && plain];
}
