// The English of the table of pupils' results.

export default {
  "results.title": "Pupils’ results",
  "results.paste": "Paste result links, any number at once",
  "results.add": "Add",
  "results.none":
    "At the end of a round, a pupil presses “Send my result” and sends you the link. Open it, or paste it here.",
  "results.no-proof":
    "A result is not proof. It is made on the pupil’s device, and anyone can replay the list or write such a link.",
  "results.added": "Added {count} results.",
  "results.added.one": "Added {count} result.",
  "results.known": "{count} results were here already.",
  "results.known.one": "{count} result was here already.",
  "results.damaged": "{count} links are damaged, perhaps cut short.",
  "results.damaged.one": "{count} link is damaged, perhaps cut short.",
  "results.no-link": "There is no result link in that text.",
  "results.not-saved": "This browser did not save them. Download the table before you leave.",
  "results.list": "List",
  "results.unnamed": "A list without a name",
  "results.pupil": "Pupil",
  "results.date": "Date",
  "results.got": "Got",
  "results.tried": "Played",
  "results.missed-by": "Missed by",
  "results.missed": "missed ({count})",
  "results.legend": "The hardest words come first. A number counts the wrong guesses.",
  "results.download": "Download CSV",
  "results.remove": "Remove: {name}",
  "results.remove-all": "Remove these results",
  "results.removed": "Removed {count} results.",
  "results.removed.one": "Removed {count} result.",
};
