// The English of this feature's panels. It loads with them.

export default /** @type {const} */ ({
  "part.noun": "noun",
  "part.verb": "verb",
  "part.adj": "adj.",
  "part.adv": "adv.",
});
