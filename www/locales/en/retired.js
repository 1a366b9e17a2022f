// Keys that a host may replace, and that nothing shows. Nothing loads this file.

export default {
  "restraint.short": "This list is short, so you face the honest opponent. Settings has others.",
  "restraint.clues": "This list has clues, so you face the honest opponent. Settings has others.",
  "lists.example": "otter\nbadger\nheron",
  "lists.formats": "Or drop one here: text, CSV, TSV or JSON.",
  "lists.unnamed": "The list with “{word}”",
  "lists.replaces": "Keeping this replaces the list “{name}”. Give it another name to keep both.",
};
