// Sentences that more than one part of the page says.

/** The line that marks the help taken, if any. @type {(t: import("./texts.js").Say, helps: import("../pkg/evil_hangman.js").Help[]) => string} */
export const helped = (t, helps) =>
  helps.length ? t("helped", { helps: helps.map((help) => t(`help.${help}`)).join(", ") }) : "";
