// What the reader of a list has to say: what looks wrong, what it passed over, and what it skipped.

import { isOfEncoding } from "../../engine/fault.js";
import { h } from "../../ui/dom.js";
import { isolated } from "../../ui/letters.js";
import sheet from "./styles.css.js";

/** @import { ListReport, ListWarning } from "../../pkg/evil_hangman.js" */
/** @typedef {import("../../panels/panel.js").Panel<"texts" | "t">} Panel */

export const title = "skipped.title";
export const styles = [sheet];

/** The report on the list that is being played. @param {import("../../panels/panel.js").Panel} panel */
export async function render(panel) {
  const { report } = await panel.session.ready();
  if (report) panel.show(...skipped(panel, report));
}

/**
 * @param {Panel} panel
 * @param {ListReport} report
 * @param {import("../../ui/dom.js").Child} encodings The choice of another encoding, if there is one.
 * @param {ListWarning} [asked] A warning that is shown elsewhere, as a question.
 */
export function findings(panel, report, encodings, asked) {
  const { texts, t } = panel;
  const { encoding, title, header, duplicates, warnings } = report;
  /** @param {ListWarning} warning */
  const warn = (warning) => h("p", { class: "warning" }, texts.explain(warning));
  const notes = [
    encoding !== "UTF-8" && !encodings && t("report.encoding", { encoding }),
    title && t("report.title", { text: isolated(title) }),
    header && t("report.header", { text: isolated(header) }),
    duplicates > 0 && t("report.duplicates", { count: duplicates }),
  ];
  return [
    ...warnings.filter(isOfEncoding).map(warn),
    encodings,
    ...warnings
      .filter((warning) => !isOfEncoding(warning) && warning.detail !== asked?.detail)
      .map(warn),
    h("p", { class: "note" }, notes.filter(Boolean).join(" ")),
    ...skipped(panel, report),
  ];
}

/**
 * @param {Panel} panel
 * @param {ListReport} report
 */
function skipped({ texts, t }, { skipped: causes }) {
  const total = causes.reduce((sum, { count }) => sum + count, 0);
  const items = causes.map((cause) => {
    const { code, reason, count, examples } = cause;
    const worded = texts.explain({ ...cause, code: "skipped", message: reason });
    const quoted = examples.map(({ line, text }) =>
      t("report.example", { line, text: isolated(text) }),
    );
    return h(
      "li",
      {},
      t("report.cause", { reason: texts.or(`skip.${code}`, worded), count }),
      h("p", { class: "note" }, quoted.join(", ") + (count > examples.length ? ", …" : "")),
    );
  });
  return total
    ? [h("h3", {}, t("report.skipped", { count: total })), h("ul", { class: "causes" }, ...items)]
    : [];
}
