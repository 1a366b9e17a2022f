// Takes the place of www/words/meanings/files.js in the single file, to which they would add half a megabyte.

/** @type {[string, () => URL][]} */
export const FILES = [];
