// The line over a package's game that says what the platform has of the pupil's marks.

import { button, h } from "../../ui/dom.js";
import { ListProgress } from "../round/entry.js";

/**
 * @param {import("../../panels/panel.js").Host} host
 * @param {import("../../model/session.js").Play<import("./model/mode.js").Gradebook>} play
 */
export function decorate({ t, open }, play) {
  const { platform, finalScore: score } = play.facts;
  const { marked, standing } = new ListProgress(play);
  // A round's summary has the button too.
  const sends = marked.length > 0 && !standing.over;
  const line = !platform.isRecording
    ? [
        h("p", { class: "grow" }, t("gradebook.not-recorded")),
        sends && button(t("send.title"), () => open("send"), { class: "quiet link" }),
      ]
    : score !== undefined && [h("p", {}, t("gradebook.recorded", { score }))];
  return { banner: [line && h("div", { class: "row callout", part: "gradebook" }, ...line)] };
}
