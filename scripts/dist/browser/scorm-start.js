// Takes the place of www/engine/start.js in a SCORM package, whose list needs no importer.

export { startPlayer } from "./start.js";

export const startWhole = () => Promise.reject(new Error("A package has no importer."));
