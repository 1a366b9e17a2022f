// The X-ray: the candidates and the last guess's families, in place of the drawing.

import { adopt, fill, h, set } from "../element/dom.js";
import { capitals } from "../element/keyboard.js";
import { familyList } from "./families.js";
import { styles } from "./styles.js";
import "./texts.js";

/** @param {import("../element/controller.js").Controller} app */
export function show(app) {
  const { t, screen } = app;
  adopt(app.shadow, styles);
  const shown = app.session.help(({ game, view, info }) => {
    const { candidates, samples, families, settled } = game.xray();
    const last = view.guesses.at(-1);
    const more = candidates > samples.length && h("li", {}, "…");
    fill(
      set(screen.xray, { class: "stack", hidden: !app.xrayOn, "aria-label": t("help.xray") }),
      h("h3", {}, t("xray.candidates", { count: candidates })),
      settled && candidates > 1 && h("p", { class: "note" }, t("xray.settled")),
      last &&
        h(
          "p",
          {},
          t("xray.families", { guess: capitals(last.guess, info), count: families.length }),
        ),
      ...(last ? familyList(t, families, info) : []),
      h("ul", { class: "tags" }, ...samples.map((word) => h("li", { dir: "auto" }, word)), more),
    );
  });
  app.quietly(shown);
}
