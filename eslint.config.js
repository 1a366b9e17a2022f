import { FEATURE_ROWS } from "./www/features/index.js";
import { BROWSERSLIST } from "./scripts/lib/floor.mjs";
import { TOO_NEW } from "./scripts/lib/too-new.mjs";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import imports from "eslint-plugin-import-x";
import globals from "globals";

/** The folders of www/, highest first. Each imports only from those after it. */
const LAYERS =
  "page element features panels drawing locales ui model store link files engine".split(" ");
/** These draw or word things, and know no game. */
const PLAIN = ["drawing", "locales", "ui"];
/** These run in plain Node. */
const WITHOUT_DOM = ["model", "store", "link"];

const zones = LAYERS.map((layer, rank) => ({
  target: `www/${layer}`,
  from: [
    "evil-hangman.js",
    ...LAYERS.slice(0, rank),
    ...(PLAIN.includes(layer) ? WITHOUT_DOM : []),
  ].map((name) => `www/${name}`),
})).slice(1);

/** A feature imports another only if its row says that it `uses` it, and then only its entry.js. */
const featureZones = FEATURE_ROWS.map(({ name, uses = [] }) => ({
  target: `www/features/${name}`,
  from: "www/features",
  except: [name, ...uses.map((other) => `${other}/entry.js`)],
}));
/** Outside the features, only their table is imported. */
const tableZone = {
  target: ["www/page", "www/element"],
  from: "www/features",
  except: ["index.js"],
};
/** A feature's model imports no more than the shared model may. */
const modelZones = FEATURE_ROWS.map(({ name }) => ({
  target: `www/features/${name}/model`,
  from: ["panels", ...PLAIN].map((layer) => `www/${layer}`),
}));

const DOM = Object.keys(globals.browser).filter(
  (name) => !(name in globals["shared-node-browser"]),
);

export default [
  { ignores: ["target/", "pkg/", "www/pkg/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["www/**"],
    languageOptions: { globals: globals.browser },
    plugins: { imports },
    rules: {
      "imports/no-restricted-paths": [
        "error",
        {
          zones: [...zones, ...featureZones, tableZone, ...modelZones],
          basePath: import.meta.dirname,
        },
      ],
      "imports/no-cycle": "error",
    },
  },
  {
    files: [...WITHOUT_DOM, "features/*/model"].map((folder) => `www/${folder}/**`),
    rules: { "no-restricted-globals": ["error", ...DOM] },
  },
  // What runs in a visitor's browser keeps to the oldest ones that we support.
  {
    files: ["www/**/*.js", "npm/engine.js", "scripts/dist/browser/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    plugins: { compat },
    settings: { targets: BROWSERSLIST, lintAllEsApis: true, ignoreConditionalChecks: true },
    rules: {
      "compat/compat": "error",
      "no-restricted-properties": ["error", ...TOO_NEW],
    },
  },
  { files: ["www/page/trouble.js"], languageOptions: { ecmaVersion: 2015 } },
  // Tests and benchmarks run in Node and hand functions to a page.
  { ignores: ["www/**"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
];
