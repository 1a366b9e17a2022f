// scripts/build puts scripts/dist/browser/fixed-files.js in this file's place in the folder that it makes.

/** The address of a zip of the package's fixed files, where there is one. @type {URL | undefined} */
export const FIXED_FILES = undefined;
