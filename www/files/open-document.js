// OpenDocument: spreadsheets (.ods) and text (.odt).

import { Fault } from "../engine/fault.js";
import { Flow } from "./page.js";

/** Comments, footnotes, deleted text, reading aids, and what a sheet has beside its cells. */
const IGNORED = "annotation note tracked-changes ruby-text shapes content-validations desc".split(
  " ",
);
const CHARACTERS = new Map(Object.entries({ s: " ", tab: "\t", "line-break": "\n" }));

/** @param {string} name */
const isCell = (name) => name === "table-cell" || name === "covered-table-cell";

/** @param {import("./package.js").Package} files */
export async function openDocumentText(files) {
  const flow = new Flow();
  let [paragraphs, lists, rows, columns] = [0, 0, 1, 1];
  // The styles of hidden sheets, the style that is being declared, and whether this sheet shows.
  const hidden = new Set();
  let [style, shows, isSheet] = ["", true, false];
  await files.walk("content.xml", IGNORED, {
    open(name, element) {
      flow.text += CHARACTERS.get(name) ?? "";
      if (name === "presentation" || name === "drawing") throw new Fault("document", "archive");
      else if (name === "spreadsheet") isSheet = true;
      else if (name === "style") style = element.get("name") ?? "";
      else if (name === "table-properties" && element.get("display") === "false") hidden.add(style);
      else if (name === "table" && isSheet) {
        shows = !hidden.has(element.get("style-name"));
        flow.page.sheet(element.get("name") ?? "");
      } else if (name === "p" || name === "h") {
        flow.isHeading = name === "h" || !!element.get("style-name")?.endsWith("Title");
        flow.isItem = lists > 0;
        paragraphs++;
      } else if (name === "list") lists++;
      else if (name === "table-row" && isSheet) rows = element.number("number-rows-repeated") ?? 1;
      else if (name === "table-row") flow.endRow();
      else if (isCell(name) && isSheet) columns = element.number("number-columns-repeated") ?? 1;
      else if (isCell(name)) flow.startCell();
    },
    text(text) {
      if (paragraphs && shows) flow.text += text.replace(/[\n\r]/g, " ");
    },
    close(name) {
      if (name === "p" || name === "h") {
        paragraphs--;
        if (isSheet) flow.text += " ";
        else flow.endParagraph();
      } else if (name === "list") lists--;
      else if (name === "table-row" && isSheet) flow.page.endRows(rows);
      else if (name === "table-row") flow.endRow();
      else if (isCell(name) && isSheet) {
        flow.page.cell(flow.text, columns);
        flow.text = "";
      }
    },
  });
  return flow.page.finish();
}
