// The English of the choice of a category. The categories' names are among the first screen's texts.

export default {
  "categories.title": "Categories",
  "categories.about":
    "Each word has a picture. You see it at the end, or as a clue on the Child level.",
};
