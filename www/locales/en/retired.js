// Keys that a host may replace, and that nothing shows. Nothing loads this file.

export default {
  "restraint.short": "This list is short, so you face the honest opponent. Settings has others.",
  "restraint.clues": "This list has clues, so you face the honest opponent. Settings has others.",
};
