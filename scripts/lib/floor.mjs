// The oldest browsers in which the game plays, for the linters, the bundler and the tests.

/** By their names in MDN's browser-compatibility data. */
export const FLOOR = { safari: "16.4", chrome: "109", firefox: "115" };

/** The same, as a query for Browserslist. */
export const BROWSERSLIST = Object.entries(FLOOR).map((pair) => pair.join(" "));

/**
 * Whether all of them have a feature, without a flag or a prefix.
 * @param {import("@mdn/browser-compat-data").Identifier} feature
 */
export const isInFloor = ({ __compat }) =>
  Object.entries(FLOOR).every(([browser, oldest]) =>
    [__compat?.support[/** @type {keyof typeof FLOOR} */ (browser)] ?? []]
      .flat()
      .some(
        ({ version_added: added, version_removed: removed, flags, prefix, alternative_name }) =>
          !(flags || prefix || alternative_name) &&
          parseFloat(`${added}`.replace("≤", "")) <= +oldest &&
          !(parseFloat(`${removed}`) <= +oldest),
      ),
  );
