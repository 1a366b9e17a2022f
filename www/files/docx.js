// Word's .docx.

import { Flow } from "./page.js";

/** Word on the web saves under the second name. */
export const PARTS = ["word/document.xml", "word/document2.xml"];
/** A second copy of a text box, text that was moved or deleted, tab stops, and reading aids. */
const IGNORED = ["Fallback", "moveFrom", "del", "pPrChange", "tabs", "rt"];
/** How the ids of the styles for headings start. Word drops the letters beyond ASCII from them. */
const HEADING = /^(Heading|Title|Subtitle|berschrift|Titel|Titre|Ttulo|Titolo|Kop|Nagwek|Balk)/;
const CHARACTERS = new Map(
  Object.entries({ tab: "\t", br: "\n", cr: "\n", txbxContent: "\n", noBreakHyphen: "-" }),
);

/**
 * @param {import("./package.js").Package} files
 * @param {string} part
 */
export async function docxText(files, part) {
  const flow = new Flow();
  let inText = false;
  await files.walk(part, IGNORED, {
    open(name, element) {
      flow.text += CHARACTERS.get(name) ?? "";
      if (name === "pStyle") {
        flow.isHeading ||= HEADING.test(element.get("val") ?? "");
        flow.isItem ||= /^List(Number|Bullet)/.test(element.get("val") ?? "");
      } else if (name === "numId") flow.isItem = element.number("val") !== 0;
      else if (name === "t") inText = true;
      else if (name === "tc") flow.startCell();
      else if (name === "tr") flow.endRow();
    },
    text(text) {
      if (inText) flow.text += text;
    },
    close(name) {
      if (name === "t") inText = false;
      else if (name === "p") flow.endParagraph();
      else if (name === "tr") flow.endRow();
    },
  });
  return flow.page.finish();
}
