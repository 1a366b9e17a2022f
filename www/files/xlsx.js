// Excel's .xlsx.

import { Page, oneLine } from "./page.js";

/** @import { Package } from "./package.js" */

/** The reading aids of Japanese. */
const IGNORED = ["rPh"];

/** Excel writes a carriage return in a cell as `_x000D_`. @param {string} text */
const cellText = (text) => oneLine(text.replaceAll("_x000D_", " "));

/** @param {Package} files */
export async function xlsxText(files) {
  /** @type {Map<string | undefined, string>} */
  const parts = new Map();
  let shared = "";
  await files.walk("xl/_rels/workbook.xml.rels", [], {
    open(name, element) {
      if (name !== "Relationship") return;
      const [id, kind, target] = ["Id", "Type", "Target"].map((key) => element.get(key) ?? "");
      const part = target.startsWith("/") ? target.slice(1) : `xl/${target}`;
      if (kind.endsWith("/worksheet")) parts.set(id, part);
      else if (kind.endsWith("/sharedStrings")) shared = part;
    },
  });
  /** @type {[name: string, part: string][]} */
  const sheets = [];
  await files.walk("xl/workbook.xml", [], {
    open(name, element) {
      const part = parts.get(element.get("id"));
      if (name !== "sheet" || (element.get("state") ?? "visible") !== "visible" || !part) return;
      parts.delete(element.get("id"));
      sheets.push([element.get("name") ?? "", part]);
    },
  });
  const [strings, page] = [files.has(shared) ? await readStrings(files, shared) : [], new Page()];
  for (const [name, part] of sheets) {
    page.sheet(name);
    await readSheet(files, part, strings, page);
  }
  return page.finish();
}

/**
 * The texts that the cells share.
 * @param {Package} files
 * @param {string} part
 */
async function readStrings(files, part) {
  /** @type {string[]} */
  const strings = [];
  let [text, inText] = ["", false];
  await files.walk(part, IGNORED, {
    open(name) {
      inText ||= name === "t";
    },
    text(more) {
      if (inText) text += more;
    },
    close(name) {
      inText &&= name !== "t";
      if (name !== "si") return;
      strings.push(cellText(text));
      text = "";
    },
  });
  return strings;
}

/**
 * @param {Package} files
 * @param {string} part
 * @param {string[]} strings
 * @param {Page} page
 */
function readSheet(files, part, strings, page) {
  let [row, kind, value, inValue] = [0, "", "", false];
  return files.walk(part, IGNORED, {
    open(name, element) {
      inValue ||= name === "v" || name === "t";
      if (name === "row") {
        const next = row + 1;
        row = element.number("r") ?? next;
        page.endRows(row - next);
      } else if (name === "c") {
        const letters = element.get("r")?.match(/^[A-Z]{1,3}/)?.[0] ?? "";
        page.skipTo(
          [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1,
        );
        [kind, value] = [element.get("t") ?? "", ""];
      }
    },
    text(more) {
      if (inValue) value += more;
    },
    close(name) {
      inValue &&= name !== "v" && name !== "t";
      if (name === "row") page.endRows(1);
      if (name !== "c") return;
      if (kind === "s") page.cell(strings[parseInt(value)] ?? "");
      // A teacher who types the word `true` gets a truth value.
      else if (kind === "b") page.cell(`${value === "1"}`);
      else page.cell(kind === "e" ? "" : cellText(value));
    },
  });
}
