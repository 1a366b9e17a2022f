// The X-ray: the candidates and the last guess's families, in place of the drawing.

import { fill, h, set } from "../../ui/dom.js";
import { capitals } from "../../ui/letters.js";
import { familyList } from "./families.js";
import sheet from "./styles.css.js";

export const styles = [sheet];

/** The words that show before the families: as many as a phone has room for. */
const FIRST = 8;

/**
 * @param {import("../../panels/panel.js").Panel<"session" | "look" | "t">} host
 * @param {HTMLElement} box
 */
export async function cover({ session, look, t }, box) {
  const seen = look.xray && (await session.xray().catch(() => null));
  const { play } = session;
  if (!seen || !play) return;
  const { candidates, spellings: samples, families, settled } = seen;
  const last = play.view.guesses.at(-1);
  const step = Math.ceil(samples.length / FIRST);
  const words = last ? samples.filter((_, index) => index % step === 0) : samples;
  fill(
    set(box, { class: "stack", hidden: !look.xray, "aria-label": t("help.xray") }),
    h("h3", {}, t("xray.candidates", { count: candidates })),
    h(
      "ul",
      { class: "tags" },
      ...words.map((word) => h("li", { dir: "auto" }, word)),
      candidates > words.length && h("li", {}, "…"),
    ),
    settled && candidates > 1 && h("p", { class: "note" }, t("xray.settled")),
    last &&
      h(
        "p",
        {},
        t("xray.families", { guess: capitals(last.guess, play.info), count: families.length }),
      ),
    ...(last ? familyList(t, families, play.info) : []),
  );
  box.scrollTop = 0;
}
