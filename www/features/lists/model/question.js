// The question that the importer asks where two readings of a list are close.

/** @import { ListOptions, ListReport, ListRow, ListWarning, ReadingId } from "../../../pkg/evil_hangman.js" */
/**
 * @typedef {object} Answer
 * @property {ListOptions} options What choosing it changes.
 * @property {ListRow[]} rows A few of the entries that it gives.
 */
/** @typedef {{ warning: ListWarning, answers: [Answer, Answer] }} Question The likelier answer is first. */

const SHOWN = 3;

/** @type {(one: ListRow, other: ListRow | undefined) => boolean} */
const isSame = (one, other) =>
  one.spelling === other?.spelling && one.clue === other.clue && one.category === other.category;

/**
 * @param {ListReport} report
 * @param {ListRow[]} rows Those of the reading that was taken.
 * @param {(options: ListOptions) => Promise<ListRow[]>} rowsWith Reads the list with further options.
 * @returns {Promise<Question | undefined>}
 */
export async function questionOf({ warnings, reading }, rows, rowsWith) {
  const warning = warnings.find(({ params }) => params.reading ?? params.columns);
  if (!warning || !rows.length) return undefined;
  const options = optionsIn(warning.params);
  const others = await rowsWith(options);
  // The entries that are shown have to tell the two apart.
  const differs = rows.findIndex((row, at) => !isSame(row, others[at]));
  if (differs < 0) return undefined;
  const from = differs < SHOWN ? 0 : differs;
  const shown = (/** @type {ListRow[]} */ all) => all.slice(from, from + SHOWN);
  const taken = { options: { reading: reading.id }, rows: shown(rows) };
  return { warning, answers: [taken, { options, rows: shown(others) }] };
}

/** @type {(params: ListWarning["params"]) => ListOptions} */
function optionsIn({ reading, columns, punctuation }) {
  if (!columns) {
    const id = /** @type {ReadingId} */ (reading);
    return punctuation ? { reading: id, punctuation: true } : { reading: id };
  }
  const [word, clue, category = null] = columns.split(",").map(Number);
  return { columns: { word, clue, category } };
}
