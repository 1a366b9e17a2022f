/**
 * A shipped list as one word to a line. It may come front-coded (scripts/words/front-code.mjs): a
 * number drops that many letters of the last word, and the letters after it are added.
 * @param {Uint8Array} bytes
 */
export function expand(bytes) {
  const text = new TextDecoder().decode(bytes);
  if (!text.startsWith("0")) return text;
  let word = "";
  return text.replace(
    /(\d+)(\D*)/g,
    (_, drop, add) => `${(word = word.slice(0, word.length - drop) + add)}\n`,
  );
}
