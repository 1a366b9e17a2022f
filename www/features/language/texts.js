// The English of this feature's panels. It loads with them.

export default /** @type {const} */ ({
  "language.next": "The game that is on keeps its words.",
  "language.learn": "Learning a language?",
  "language.words": "Play with words in",
  "language.credit":
    "The translations were made by a language model, and no native speaker has checked them.",
});
