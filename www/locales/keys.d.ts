// The types by which `tsc` checks a text's key and its placeholders. They are made from the English.

import type { FEATURE_ROWS } from "../features/index.js";
import type dialogs from "./en/dialogs.js";
import type screen from "./en/screen.js";

type TextsOf<Row> =
  | (Row extends { texts: infer Texts } ? Texts : never)
  | (Row extends { panelTexts(): Promise<{ default: infer Texts }> } ? Texts : never);

/** From `A | B` to `A & B`. */
type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

type English = Merged<typeof screen | typeof dialogs | TextsOf<(typeof FEATURE_ROWS)[number]>>;

/** The names between braces in a text. */
type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;

export type Value = string | number | Date;

/** The key of any text. A plural form has none of its own: `count` chooses it. */
export type Key = Exclude<keyof English, `${string}.one`>;

/** The key of a text without placeholders. */
export type PlainKey = { [K in Key]: [Placeholders<English[K]>] extends [never] ? K : never }[Key];

/** What follows a key in a call: the values of its placeholders, if it has any. */
export type ValuesFor<K extends Key> = [Placeholders<English[K]>] extends [never]
  ? [values?: Record<string, Value>]
  : [values: Record<Placeholders<English[K]>, Value> & Record<string, Value>];
