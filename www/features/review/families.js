// The answers that the opponent could choose from, as the review and the X-ray show them.

import { h } from "../../ui/dom.js";
import { capitals } from "../../ui/letters.js";
import { sized } from "../../panels/fields.js";

/** @import { Family, ListInfo } from "../../pkg/evil_hangman.js" */

const SHOWN = 5;

/**
 * The largest few and the one taken, with the rest folded away.
 * @param {import("../../locales/texts.js").Say} t
 * @param {Family[]} families Largest first.
 * @param {ListInfo} info
 * @param {(spelling: string) => boolean} [mayName]
 */
export function familyList(t, families, info, mayName = () => true) {
  /** @param {Family} family */
  const row = ({ pattern, hit, size, spellings, taken }) => {
    const samples = spellings.filter(mayName);
    // A pattern without a blank is a word too.
    const shown = pattern.includes("*") || samples.length ? pattern : "…";
    const name = hit
      ? h("code", { dir: info.rtl ? "rtl" : "ltr" }, capitals(shown, info).replaceAll("*", "_"))
      : t("family.miss");
    const words = samples.join(", ") + (samples.length && samples.length < size ? ", …" : "");
    const count = t(taken ? "family.taken" : "family.size", { count: size });
    return sized(
      h(
        "li",
        { class: taken && "taken" },
        h("span", {}, name),
        h("span", {}, count),
        h("small", { dir: "auto" }, words),
      ),
      size / families[0].size,
    );
  };
  const first = families.filter(({ taken }, rank) => taken || rank < SHOWN);
  const rest = families.filter((family) => !first.includes(family));
  const more = h(
    "details",
    {},
    h("summary", { class: "note" }, t("family.more", { count: rest.length })),
  );
  more.addEventListener(
    "toggle",
    () => more.append(h("ul", { class: "families" }, ...rest.map(row))),
    { once: true },
  );
  return [h("ul", { class: "families" }, ...first.map(row)), rest.length > 0 && more];
}
