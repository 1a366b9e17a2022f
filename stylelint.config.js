import { BROWSERSLIST } from "./scripts/lib/floor.mjs";

/** One of our oldest browsers lacks each of these, and plays as well without it. */
const OPTIONAL = [
  "-webkit-tap-highlight-color",
  "contain-intrinsic-inline-size",
  "forced-color-adjust",
  "scrollbar-color",
  "text-wrap",
].map((name) => `properties.${name}`);

export default {
  extends: "stylelint-config-recommended",
  plugins: ["stylelint-browser-compat"],
  rules: {
    // Parts are styled in the order of the screen, not of their selectors' weight.
    "no-descending-specificity": null,
    "plugin/browser-compat": [
      true,
      {
        browserslist: BROWSERSLIST,
        allow: { features: OPTIONAL, partialImplementation: true, prefix: false },
      },
    ],
    // That plugin overlooks light-dark(), relative colours and nesting.
    "function-disallowed-list": ["light-dark", "color-mix"],
    "declaration-property-value-disallowed-list": { "/./": [/\(from /] },
    "max-nesting-depth": [0, { ignoreAtRules: ["media", "container", "supports"] }],
  },
  overrides: [{ files: ["**/*.css.js"], customSyntax: "postcss-lit" }],
};
