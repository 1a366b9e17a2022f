// The English of this feature's panels. It loads with them.

export default /** @type {const} */ ({
  "stats.none": "Finish a game and it will show up here.",
  "stats.played": "Played",
  "stats.won": "Won",
  "stats.streak": "Streak",
  "stats.best": "Best streak",
  "stats.par": "To par",
  "stats.about-par":
    "“To par” compares your misses in an average win with the most that perfect play can need. Lower is better.",
  "stats.chart": "Games by misses against par",
  "stats.on-par": "Par",
  "stats.lost": "Lost",
  "stats.helped": "{count} won with help.",
  "stats.import": "Import",
  "stats.imported": "Added {count} entries.",
  "stats.imported.one": "Added {count} entry.",

  "import.result": "Added {count} results.",
  "import.result.one": "Added {count} result.",
  "import.list": "Added {count} lists.",
  "import.list.one": "Added {count} list.",
  "import.version": "{count} lists differ from yours, so you now have both versions.",
  "import.version.one": "{count} list differs from yours, so you now have both versions.",
  "import.game": "Added {count} unfinished games.",
  "import.game.one": "Added {count} unfinished game.",
  "import.pupil": "Added {count} pupils’ results.",
  "import.pupil.one": "Added {count} pupil’s result.",
  "import.look": "Added your choices of look and sound.",
  "import.nothing": "Everything in that file is here already.",
  "import.renamed": "{name} (imported)",

  "stats.damaged": "Left out as damaged: {count}.",
  "error.no-room": "This browser has no room for what is in that file, so none of it was added.",
  "error.bad-backup": "That is not a file that Export made, or it is damaged. Nothing was changed.",
  "error.newer-backup":
    "That file is from a newer version of the game. Reload the page and try again. Nothing was changed.",
});
