// A new list of the words that a class has missed most.

import { loadWhole } from "../../../engine/load.js";
import { Draft } from "./draft.js";
import { entriesOf } from "./kept.js";

/**
 * Keeps the words as a list. Each has its clue from the latest kept list that holds it, or else from
 * a former one, as next week's words may have been saved over it.
 * @param {import("./kept.js").Session} session
 * @param {{ name: string, words: string[] }} revision
 */
export async function keepRevision(session, { name, words }) {
  const { WordList } = await loadWhole();
  const sources = [...entriesOf(session.store, "list"), ...entriesOf(session.store, "former")]
    .map(({ data }) => data)
    .filter(({ text }) => words.some((word) => text.includes(word)))
    .map((list) => ({ list, rows: WordList.rows(list.text, { punctuation: true }).finish() }))
    .filter(({ rows }) => rows.some(({ spelling }) => words.includes(spelling)));
  const known = sources.flatMap(({ rows }) => rows);
  const rows = words.map((spelling) => ({
    spelling,
    clue: known.find((row) => row.spelling === spelling)?.clue ?? null,
    category: null,
  }));
  const { language = null, plainLetters = false } = sources[0]?.list ?? {};
  const draft = new Draft(session);
  try {
    draft.name = name;
    draft.replace(WordList.write(rows));
    draft.choose({ language, plainLetters });
    await draft.read();
    if (draft.fault) throw draft.fault;
    return draft.save(name);
  } finally {
    draft.close();
  }
}
