// The scripts of the folder: one for each entrance, which holds all that a first game needs, and a
// hashed module for each thing that is loaded later.
//
// An entrance that imported its code would cost a round trip before the first line ran. So each has
// a copy of that code inside it, and leaves the exports under a global symbol, where the later
// modules find them. They cannot import the entrance, whose address is the host's to choose.

import { readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { bundle } from "./bundle.mjs";
import { hashedName } from "./hash.mjs";

/** @import { Metafile } from "esbuild" */
/** @import { Sources } from "./bundle.mjs" */
/** @typedef {{ name: string, entryPoint: string, isFirst: boolean, text: string }} Chunk */

const ELEMENT = "evil-hangman.js";
const SPLIT = { outdir: "modules", splitting: true, metafile: true };

/**
 * @param {Sources} sources Addresses of assets start from modules/.
 * @param {Record<string, string[]>} pages The modules of each page, by the page's name.
 * @returns {Promise<{ files: Map<string, string>, entrances: Record<string, string> }>} The scripts
 *   by path, and the path of each page's.
 */
export async function makeModules(sources, pages) {
  const chunks = await split(sources, pages);
  const first = /** @type {Chunk} */ (chunks.find(({ isFirst }) => isFirst));
  const { code, takeShared } = share(first);

  const scripts = chunks
    .filter((chunk) => chunk !== first)
    .map(({ name, entryPoint, text }) => {
      const entrance = entryPoint.match(/^made:(.*)/)?.[1];
      // esbuild's hash covers all that a module imports, which ours leaves out.
      const own = withImportsAtOnce(`${entrance ? code : ""}${takeShared(text)}`, chunks);
      const content = `${own}//${name.slice(-11, -3)}\n`;
      // The worker tells a module's language from its name.
      const stem = entrance ?? entryPoint.replace(/^(\.\.\/)+|\.m?js$/g, "").replaceAll("/", ".");
      return { name, entrance, content, to: `${stem || "shared"}.js` };
    });
  /** Points imports at the present names. @type {(text: string, folder: string) => string} */
  const link = (text, folder) =>
    text.replace(/"\.\/([^"/]+\.js)"/g, (all, imported) => {
      const script = scripts.find(({ name }) => name === imported);
      return script ? `"${folder}${script.to}"` : all;
    });
  for (const script of scripts) script.to = hashedName(script.to, link(script.content, "./"));

  const [files, entrances] = [new Map(), /** @type {Record<string, string>} */ ({})];
  for (const { entrance, content, to } of scripts) {
    if (entrance === "element") {
      const rebased = content.replaceAll("import.meta.url", '`${new URL("modules/",$&)}`');
      files.set(ELEMENT, link(rebased, "./modules/"));
    } else {
      files.set(`modules/${to}`, link(content, "./"));
      if (entrance) entrances[entrance] = `modules/${to}`;
    }
  }
  return { files, entrances };
}

/**
 * Has each `import()` ask for all that its module imports too, which saves a round trip a level.
 * @param {string} text
 * @param {Chunk[]} chunks
 */
function withImportsAtOnce(text, chunks) {
  const later = new Map(chunks.flatMap((one) => (one.isFirst ? [] : [[one.name, one.text]])));
  return text.replace(/import\("\.\/([^"]+)"\)/g, (call, name) => {
    const names = new Set([name]);
    for (const one of names) {
      for (const [, next] of later.get(one)?.matchAll(/(?:from|import)"\.\/([^"]+)"/g) ?? [])
        if (later.has(next)) names.add(next);
    }
    const calls = [...names].map((one) => `import("./${one}")`);
    return names.size > 1 ? `Promise.all([${calls}]).then(m=>m[0])` : call;
  });
}

/**
 * Bundles the site so that all the modules of a first game are in one chunk.
 * @param {Sources} sources
 * @param {Record<string, string[]>} pages
 * @returns {Promise<Chunk[]>}
 */
async function split(sources, pages) {
  const { first, later } = await survey(sources, [ELEMENT, ...Object.values(pages).flat()]);
  /** @param {string[]} names */
  const importsOf = (names) =>
    names.map((name) => `\nimport ${JSON.stringify(resolve(sources.www, name))};`).join("");
  // esbuild makes one chunk of the modules that every entry point imports.
  const made = {
    element: `export * from "./${ELEMENT}";${importsOf(first)}`,
    ...Object.fromEntries(
      Object.entries(pages).map(([page, modules]) => [page, importsOf([...first, ...modules])]),
    ),
  };
  /** @type {Sources["edit"]} */
  const edit = (file, source) =>
    (sources.edit?.(file, source) ?? source) + (later.includes(file) ? importsOf(first) : "");
  const { metafile, outputFiles = [] } = await bundle(
    { ...sources, edit, made },
    {
      ...SPLIT,
      entryPoints: Object.keys(made).map((out) => ({ in: `made:${out}`, out })),
      entryNames: "[name]-[hash]",
      // wasm-pack marks its script as free of side effects. Another module imports it by name.
      logOverride: { "ignored-bare-import": "silent" },
    },
  );
  const texts = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
  return Object.entries(metafile?.outputs ?? {}).map(([path, { entryPoint = "", inputs }]) => ({
    name: basename(path),
    entryPoint,
    isFirst: ELEMENT in inputs,
    text: texts.get(basename(path)) ?? "",
  }));
}

/**
 * What the entrances import at once, apart from a single page's own modules, and what is imported later.
 * @param {Sources} sources
 * @param {string[]} starts
 */
async function survey(sources, starts) {
  const entryPoints = starts.map((name) => `./${name}`);
  const { inputs } = /** @type {Metafile} */ (
    (await bundle(sources, { ...SPLIT, entryPoints })).metafile
  );
  /** @type {(name: string, kind: string) => string[]} */
  const imports = (name, kind) =>
    inputs[name].imports.flatMap((one) => (one.kind === kind && !one.external ? [one.path] : []));
  const reached = starts.flatMap((start) => {
    const names = new Set([start]);
    for (const name of names) imports(name, "import-statement").forEach(names.add, names);
    return [...names];
  });
  /** @param {string} name */
  const isOnePages = (name) =>
    name.startsWith("page/") && reached.indexOf(name) === reached.lastIndexOf(name);
  const first = [...new Set(reached)].filter((name) => !isOnePages(name));
  for (const name of first) {
    if (/^export (let|var)\b/m.test(readFileSync(join(sources.www, name), "utf8")))
      throw new Error(`${name} exports a variable, and later modules would not see it change.`);
  }
  const later = Object.keys(inputs).flatMap((name) => imports(name, "dynamic-import"));
  return { first, later: later.map((name) => resolve(sources.www, name)) };
}

/**
 * The first chunk as `code` that runs once in a page and leaves its exports under a global symbol,
 * and a function that has another chunk take them from there.
 * @param {Chunk} first
 */
function share({ name, text }) {
  const exports = `globalThis[Symbol.for("evil-hangman ${name.slice(-11, -3)}")]`;
  const [ending, exported] = text.match(/export{([^}]*)};\s*$/) ?? [];
  if (!ending) throw new Error(`${name} does not end with its exports.`);
  const fields = exported.replace(/([\w$]+) as ([\w$]+)/g, "$2:$1");
  const imported = new RegExp(`import(?:{([^}]*)}from)?"\\./${name}";`, "g");
  return {
    code: `${exports}??=(()=>{${text.slice(0, -ending.length)}return{${fields}}})();`,
    /** @param {string} chunk */
    takeShared: (chunk) =>
      chunk.replace(imported, (_, names) =>
        names ? `const{${names.replaceAll(" as ", ":")}}=${exports};` : "",
      ),
  };
}
