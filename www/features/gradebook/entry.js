// What other features may use of the gradebook: the button that downloads a list's package.

import { button, h } from "../../ui/dom.js";
import { homeOf } from "../../panels/copy.js";
import { saveFile } from "../../panels/fields.js";
import { FIXED_FILES } from "./fixed-files.js";
import { MOST_WORDS, packageOf } from "./model/package.js";

/**
 * @param {import("../../panels/panel.js").Panel<"look" | "t">} panel
 * @param {import("../../model/settings.js").Settings} settings With the list written out.
 * @param {number} count Its words.
 * @param {(action: () => Promise<Element | void>) => () => unknown} reporting Shows what an action comes to.
 */
export function packageButton({ look, t }, settings, count, reporting) {
  const fixed = FIXED_FILES;
  if (!fixed) return undefined;
  /** @type {() => Promise<Element | void>} */
  const download = async () => {
    if (count > MOST_WORDS)
      return h(
        "p",
        { class: "warning", role: "alert" },
        t("gradebook.too-long", { most: MOST_WORDS }),
      );
    const all = { ...settings, locale: look.locale, shareUrl: `${homeOf(look)}` };
    const name = settings.listName ?? t("title");
    saveFile(`${name}.zip`, (await packageOf(fixed, all, name)).slice());
  };
  return button(t("gradebook.download"), reporting(download), { part: "button scorm" });
}
