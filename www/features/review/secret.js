/** Whether the player has opened a review before, and so knows of the cheat. @param {import("../../model/session.js").Play} play */
export const knowsSecret = ({ store }) => !!store.read("note", "review");
