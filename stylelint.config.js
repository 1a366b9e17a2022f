export default {
  extends: "stylelint-config-recommended",
  // Parts are styled in the order of the screen, not of their selectors' weight.
  rules: { "no-descending-specificity": null },
  overrides: [{ files: ["**/*.css.js"], customSyntax: "postcss-lit" }],
};
