// Users' words and letters, as they are shown.

/**
 * Capitals, one for one: ß stays as it is, Turkish keeps its two i's apart, and Georgian, which is
 * not written in capitals, has none.
 * @param {string} text
 * @param {{ language: string | null, lowerCase?: boolean }} info With `lowerCase`, the text stays as it is.
 */
export function capitals(text, { language, lowerCase }) {
  if (lowerCase) return text;
  return text.replace(/\P{sc=Georgian}/gu, (letter) => {
    const capital = /^(tr|az)\b/.test(language ?? "")
      ? letter.toLocaleUpperCase("tr")
      : letter.toUpperCase();
    return capital.length === letter.length ? capital : letter;
  });
}

/**
 * A game whose letters show in the case that the look asks for.
 * @template {{ info: object }} Game
 * @param {Game} game
 * @param {{ lowerCase?: boolean }} look
 * @returns {Game}
 */
export const cased = (game, { lowerCase }) => ({ ...game, info: { ...game.info, lowerCase } });

/** Whether a text is a few emoji and nothing else. @param {string} text */
export const isPicture = (text) =>
  /^(?:(?:\p{ExtPict}|\p{RI}|\p{EMod}|[#*\d]\ufe0f?\u20e3)(?:\ufe0f|\u200d|[\u{e0020}-\u{e007f}]| )*){1,12}$/u.test(
    text,
  );

/** Keeps a word that runs from right to left from reordering the sentence around it. @param {string} text */
export const isolated = (text) => `\u2068${text}\u2069`;
