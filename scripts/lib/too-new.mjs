// The members of built-in objects that one of our oldest browsers lacks, for ESLint.
//
// eslint-plugin-compat follows only what starts at a global, so it misses `list.toSorted()` and
// `button.ariaDisabled`. ESLint knows no types, so these are told by their names alone.

import { createRequire } from "node:module";
import { isInFloor } from "./floor.mjs";

/** @type {import("@mdn/browser-compat-data").CompatData} */
const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Objects that the page handles without naming a global. */
const HANDLED =
  /^(Element|Node|Document|ShadowRoot|HTML\w*Element|CanvasRenderingContext2D|Blob|Response|ReadableStream|URLSearchParams)$/;

/** @param {import("@mdn/browser-compat-data").Identifier} owners */
const membersOf = (owners) =>
  Object.entries(owners).flatMap(([owner, members]) =>
    Object.entries(members)
      .filter(([name]) => name !== "__compat")
      .map(([name, member]) => ({ owner, name, isOld: isInFloor(member) })),
  );

const [builtIn, web] = [membersOf(javascript.builtins), membersOf(api)];
/** A name that an old member has too says nothing. */
const oldNames = new Set([...builtIn, ...web].flatMap(({ name, isOld }) => (isOld ? name : [])));

/** Our own objects have members of these names. */
const OURS = ["bytes", "fileName", "use", "watch"];

const names = [...builtIn, ...web.filter(({ owner }) => HANDLED.test(owner))]
  .map(({ name }) => name)
  .filter((name) => !oldNames.has(name) && !OURS.includes(name));
/** The plugin also misses some like `URL.canParse`. */
const statics = web.filter(({ name, isOld }) => !isOld && name.endsWith("_static"));

/** Entries for the rule `no-restricted-properties`. */
export const TOO_NEW = [
  ...[...new Set(names)].map((property) => ({ property })),
  ...statics.map(({ owner, name }) => ({ object: owner, property: name.replace("_static", "") })),
].map((entry) => ({ ...entry, message: "One of our oldest browsers lacks it." }));
