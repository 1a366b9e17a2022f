// The choice of opponent and lives, which the settings and the list editor both offer.

import { loadPlayer } from "../engine/load.js";
import { h } from "../ui/dom.js";
import { field, offer } from "./fields.js";

/** @import { Settings } from "../model/settings.js" */

const SPARES = [0, 1, 2, 3, 4, 5, 6];

/**
 * @param {import("./panel.js").Panel<"look" | "t">} panel
 * @param {(changes: Settings) => void} change A setting that is `undefined` is to be removed.
 */
export async function gameFields({ look, t }, change) {
  const { opponents, maxLives } = (await loadPlayer()).choices();
  const automatic = ["", t("automatic")];
  const opponent = h("select", { change: () => change({ opponent: opponent.value || undefined }) });
  const lives = h("select", {
    change() {
      const [name, value] = lives.value.split(":");
      change({ lives: undefined, spare: undefined, ...(name && { [name]: +value }) });
    },
  });
  const fixed = Array.from({ length: maxLives }, (_, index) => [
    `lives:${index + 1}`,
    t("settings.fixed", { count: index + 1 }),
  ]);

  /** @param {Settings} settings */
  function show(settings) {
    const names = opponents.map((name) => [name, t(`opponent.${name}`)]);
    offer(opponent, [automatic, ...names], settings.opponent ?? "");
    const spares = [...new Set([...SPARES, settings.spare ?? 0])].map((count) => [
      `spare:${count}`,
      t(count ? "settings.spare" : "settings.no-spare", { count }),
    ]);
    const name = /** @type {const} */ (["lives", "spare"]).find(
      (key) => settings[key] !== undefined,
    );
    offer(lives, [automatic, ...spares, ...fixed], name ? `${name}:${settings[name]}` : "");
  }

  return {
    opponent: !look.settings.stealth && field(t("settings.opponent"), opponent),
    lives: field(t("settings.lives"), lives),
    show,
  };
}
