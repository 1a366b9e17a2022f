// The English of this feature's panels. It loads with them.

export default /** @type {const} */ ({
  "how.goal": "Find the word before your lives run out.",
  "how.letters":
    "Tap or type a letter. If it is in the word, it shows wherever it stands. If not, you lose a life.",
  "how.word": "Think you know it? Guess the whole word. A wrong word costs a life too.",
  "how.helps": "Stuck? Ask for a hint. Your result will show that you did.",
  "how.par": "Par is the most misses that perfect play would need. Try to match it.",
  "how.credit": "The English words come from SCOWL, by Kevin Atkinson.",
  "how.sources": "Sources and licences of the words",
  "how.possible": "possible source",
  "how.no-licence": "licence not established",
  "how.done": "Let’s play",
});
