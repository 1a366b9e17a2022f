// The English that the panels of several features share. It loads with the first panel.

export default /** @type {const} */ ({
  "store.full": "This browser’s storage is full, so nothing was changed.",
  "storage.title": "Storage",
  "storage.make-room": "Make room",
  close: "Close",
  automatic: "Automatic",
  "words-language": "Language of the words: {language}",
  unfinished: "You have an unfinished game. Start a new one in its place?",
  "menu.title": "Menu",

  "settings.opponent": "Opponent",
  "settings.lives": "Lives",
  "settings.no-spare": "Enough to win",
  "settings.spare": "Enough + {count}",
  "settings.fixed": "{count} lives",
  "settings.fixed.one": "{count} life",
  "settings.clues": "Show clues",
  "settings.start": "Start a new game",
  "settings.drawing": "Drawing",
  "settings.lowerCase": "Lower-case letters",

  "level.category": "Categories",
  "level.own": "Own words",
  "level.daily": "Daily puzzle",
  "level.puzzle": "Numbered puzzles",

  "opponent.kind": "Kind",
  "opponent.honest": "Honest",
  "opponent.dodger": "Dodger",
  "opponent.sly": "Sly",
  "opponent.greedy": "Greedy",
  "opponent.perfect": "Perfect",
  "drawing.gallows": "Gallows",
  "drawing.snowman": "Snowman",

  "round.say-clue": "Say the clue",
  "round.say-word": "Say the word",
  "round.no-speech": "The voice did not speak. It may need a connection.",

  "share.won": "Won with {count} misses.",
  "share.won.one": "Won with {count} miss.",
  "share.lost": "Lost after {count} misses.",
  "share.gave-up": "Gave up.",
  "share.lost.one": "Lost after {count} miss.",
  "share.result": "Your result, without spoilers",
  "share.send": "Send…",
  "share.no-link": "This list is too long for a link.",
  "lesson-link": "How the computer cheats: a lesson",
  "send-position": "Send this position",

  copy: "Copy",
  "copy.done": "Copied.",
  "copy.instead": "Sending is not allowed here, so it was copied instead.",
  "copy.by-hand": "The clipboard is not available. The text is selected for you to copy.",
  "copy.private":
    "This address is on your own computer, so it works for nobody else. Put the game on a web server first.",
});
