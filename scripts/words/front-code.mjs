/**
 * Sorted words, each as a number that counts the letters to drop from the word
 * before it, then the letters to add. That gzips to two thirds of the size of one word a line.
 * www/engine/front-code.js reads it back.
 * @param {string[]} words
 */
export function frontCode(words) {
  const coded = words.map((word, index) => {
    const before = words[index - 1] ?? "";
    let shared = 0;
    while (shared < word.length && word[shared] === before[shared]) shared++;
    return `${before.length - shared}${word.slice(shared)}`;
  });
  return `${coded.join("")}\n`;
}
