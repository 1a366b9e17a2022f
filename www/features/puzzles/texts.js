// The English of this feature's panels. It loads with them.

export default /** @type {const} */ ({
  "puzzles.about": "Each has exactly enough lives, and they get harder. Try as often as you like.",
  "puzzles.play": "Play puzzle {number}",
  "puzzles.number": "Number",
  "puzzles.solved": "Solved: {solved} of {last}.",
  "puzzles.days": "Earlier daily puzzles",
  "puzzles.line": "One way to win:",
  "puzzles.link": "A link that starts from here",
});
