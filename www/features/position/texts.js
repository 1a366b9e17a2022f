// The English of this feature's panels. It loads with them.

export default /** @type {const} */ ({
  "position.about": "Stuck in a game somewhere else? Type what you see.",
  "position.board": "The board",
  "position.board-how": "Write _ ? . or * for each blank, and a space between words.",
  "position.missed": "Missed letters",
  "position.solve": "Find the best letter",
  "position.best": "Best letter: {letter}",
  "position.risk": "With perfect play you miss at most {count} more times.",
  "position.risk.one": "With perfect play you miss at most {count} more time.",
  "position.safe": "With perfect play you miss no more.",
  "position.why": "It has the best worst case, though another letter is likelier to hit.",
  "position.chances": "Chance of a hit",
  "position.fit": "{count} words fit",
  "position.fit.one": "{count} word fits",
  "position.left-out": "Left out of this advice, as no word in the list fits: {boards}",
  "position.none": "No word that I know fits this one, so it is left out.",
  "position.first": "These are the first {shown}.",
});
