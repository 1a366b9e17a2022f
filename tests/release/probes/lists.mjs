// Lists with signs, categories and columns, their rows and their texts, and office files.

import { readFileSync } from "node:fs";
import { pathOf, setOf } from "../fixture.mjs";
import { faultOf, finish, refusal } from "./engine.mjs";

const bytesOf = (name) => new Uint8Array(readFileSync(pathOf(`files/${name}`)));

const SECTIONS =
  "Birds:\nheron - wades\nStork - nests high\n\nFish:\npike - hunts\nperch - striped\n";

const LISTS = {
  signs: ["don't\nR2-D2\nMother’s Day\nrock & roll\n", { punctuation: true }],
  "signs and clues": ["don't - do not\nR2-D2 - a robot\n", { punctuation: true }],
  "commas in words": [["yes, please", "no, thanks"], { punctuation: true }],
  sections: [SECTIONS],
  "one section": [SECTIONS, { category: "FISH" }],
  columns: [bytesOf("plants.csv"), { columns: { word: 3, clue: 4, category: 2 } }],
  "a title, a repeat and skips": [
    "Spelling list for week 3:\n1. otter\n2. Otter\n3. it's\n4. r2d2\n5. heron\n",
  ],
  "an array": [["Elm", ["oak", "broad"], { word: "fir", clue: null, category: "Firs" }]],
  exact: ["# entries: exact\nword\tclue\nice cream\tcold, sweet\tFood\n"],
  "right to left": ["שלום\nכלב\nחתול\n"],
  "UTF-8 with a mark": [Buffer.from("\ufeffcafé\nthé\n"), { language: "fr", plainLetters: true }],
};

const ROWS = {
  "bare lines": [[{ spelling: "Otter" }, { spelling: "ice cream" }]],
  clues: [[{ spelling: "otter", clue: "swims, dives" }, { spelling: "heron" }]],
  categories: [[{ spelling: "pike", clue: "hunts", category: "Fish" }, { spelling: "heron" }]],
  "what a reader could mistake": [[{ spelling: "word" }, { spelling: "1. yes, no" }]],
  "a language": [[{ spelling: "ışık" }, { spelling: "İzmir" }], "tr"],
};

const FILES = [
  ...["sheets.xlsx", "one-column.xlsx", "weeks.xlsx", "cut-short.xlsx", "sheets.ods"],
  ...["sections.docx", "table.docx", "columns.docx", "sections.odt", "trees.kvtml", "old.kvtml"],
  ...["deck.apkg", "slides.pptx", "handout.pdf", "animals.csv"],
];

/** A list may be given more keys, and more readings may be offered. */
function described(list) {
  const [info, report] = [list.info(), list.report()];
  return {
    info: { ...info, alphabet: setOf(info.alphabet) },
    entries: list.entries(),
    text: list.text(),
    report: { ...report, otherReadings: setOf(report.otherReadings.map(({ id }) => id)) },
  };
}

export const CASES = {
  "list: refusals": ({ WordList }) =>
    [
      [SECTIONS, { category: "Trees" }],
      ["otter", { category: "Trees" }],
      ["otter,swims", { columns: { word: 1, clue: 1 } }],
      ["otter,swims", { columns: { word: 5 } }],
      ["123\n456"],
    ].map((list) => refusal(() => new WordList(...list))),

  listRefusal: ({ listRefusal }) => [
    ...[
      ["too-large", "file"],
      ["too-large", "unpacked"],
      ["document", "damaged"],
      ["document", "archive"],
      ["document", "anki"],
    ].map((cause) => faultOf(listRefusal(...cause))),
    typeof listRefusal("no", "such"),
  ],
};

for (const [name, [source, options]] of Object.entries(LISTS)) {
  CASES[`list: ${name}`] = ({ WordList }) => {
    const list = new WordList(source, options);
    return {
      ...described(list),
      rows: finish(WordList.rows(source, options)),
      readBack: new WordList(list.text(), { ...options, columns: null }).info().hash,
    };
  };
}

for (const [name, [rows, language]] of Object.entries(ROWS)) {
  CASES[`written: ${name}`] = ({ WordList }) => {
    const text = WordList.write(rows, language);
    return { text, rows: finish(WordList.rows(text)) };
  };
}

for (const name of FILES) {
  CASES[`file: ${name}`] = async ({ WordList, load }) => {
    const { readFile } = await load("www/files/read.js");
    try {
      const source = await readFile(new Blob([bytesOf(name)]));
      const { report, ...list } = described(new WordList(source));
      return { isText: typeof source === "string", ...list, title: report.title };
    } catch (error) {
      return faultOf(error);
    }
  };
}
