// The choice of opponent and lives, which the settings and the list editor both offer.

import { h } from "../element/dom.js";
import { field, offer } from "./fields.js";

/** @import { Settings } from "../element/attributes.js" */

const OPPONENTS = ["kind", "honest", "dodger", "sly", "greedy", "perfect"];
const SPARES = [0, 1, 2, 3, 4, 5, 6];

/**
 * Selects that edit `draft` in place.
 * @param {import("./open.js").Panel} panel
 * @param {Settings} draft
 * @param {() => void} [changed]
 */
export function gameFields({ app, t }, draft, changed) {
  const opponent = h("select", {
    change: () => edit(draft, { opponent: opponent.value }, changed),
  });
  const lives = h("select", {
    change() {
      const [name, value] = lives.value.split(":");
      edit(draft, { lives: "", spare: "", [name]: value }, changed);
    },
  });
  function refresh() {
    const automatic = ["", t("automatic")];
    offer(
      opponent,
      [automatic, ...OPPONENTS.map((name) => [name, t(`opponent.${name}`)])],
      draft.opponent ?? "",
    );
    const spares = [...new Set([...SPARES, +(draft.spare ?? 0)])].map((count) => [
      `spare:${count}`,
      t(count ? "settings.spare" : "settings.no-spare", { count }),
    ]);
    const fixed = Array.from({ length: 64 }, (_, index) => [
      `lives:${index + 1}`,
      t("settings.fixed", { count: index + 1 }),
    ]);
    const name = ["lives", "spare"].find((key) => key in draft);
    offer(lives, [automatic, ...spares, ...fixed], name ? `${name}:${draft[name]}` : "");
  }
  refresh();
  return {
    opponent: !app.stealth && field(t("settings.opponent"), opponent),
    lives: field(t("settings.lives"), lives),
    refresh,
  };
}

/**
 * Applies changes, of which an empty one removes the setting.
 * @param {Settings} draft
 * @param {Settings} changes
 * @param {() => void} [changed]
 */
export function edit(draft, changes, changed) {
  for (const [name, value] of Object.entries(changes)) {
    if (value) draft[name] = value;
    else delete draft[name];
  }
  changed?.();
}
