// Takes the place of www/features/gradebook/fixed-files.js in the folder.

// Held in a variable, so that neither the bundler nor the offline copy takes the zip along.
const script = import.meta.url;

export const FIXED_FILES = new URL("../scorm.zip", script);
