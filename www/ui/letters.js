// Users' words and letters, as they are shown.

/**
 * Capitals, one for one: ß stays as it is, and Turkish keeps its two i's apart.
 * @param {string} text
 * @param {{ language: string | null }} info
 */
export function capitals(text, { language }) {
  return text.replace(/./gu, (letter) => {
    const capital = /^(tr|az)\b/.test(language ?? "")
      ? letter.toLocaleUpperCase("tr")
      : letter.toUpperCase();
    return capital.length === letter.length ? capital : letter;
  });
}

/** Keeps a word that runs from right to left from reordering the sentence around it. @param {string} text */
export const isolated = (text) => `\u2068${text}\u2069`;
