// The English of this feature's panels. It loads with them.

export default /** @type {const} */ ({
  "categories.title": "Categories",
  "categories.about":
    "Each word has a picture. You see it at the end, or as a clue on the Child level.",
});
