// Where a release was wrong. Each function leaves that out of a text, in its fixture and in ours alike.

const CORRECTIONS = [
  // `text()` wrote the shortest words first, which lost the order of the categories.
  (text) =>
    /^# entries: exact$[^]*\t.*\t/m.test(text) ? text.split("\n").sort().join("\n") : text,
  // Columns after the 32nd were dropped.
  (text) => text.replace("Number the columns from 1 to 32,", "Number the columns from 1,"),
];

/** A copy of some plain data, with every text in it corrected. */
export const corrected = (data) =>
  JSON.parse(JSON.stringify(data), (_, value) =>
    typeof value === "string" ? CORRECTIONS.reduce((text, correct) => correct(text), value) : value,
  );
