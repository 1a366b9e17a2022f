// Folders outside the checkout, and commands run in them.

import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "../../browser/support/site.mjs";

const BUILT = [".git", "target", "node_modules", "dist", "pkg", "www/pkg"];

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "evil-hangman-")));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A new folder that holds `files`, given as texts by path. It lasts as long as the test file. */
export function folder(files = {}) {
  const made = mkdtempSync(join(scratch, "folder-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(made, name)), { recursive: true });
    writeFileSync(join(made, name), text);
  }
  return made;
}

/** A copy of one of the checkout's folders. */
export function copyOf(path) {
  const copy = folder();
  cpSync(join(ROOT, path), copy, { recursive: true });
  return copy;
}

/** Resolves to what a command prints, and rejects with its errors if it fails. */
export async function run(cwd, [command, ...args], { env, input } = {}) {
  const running = promisify(execFile)(command, args, { cwd, env: { ...process.env, ...env } });
  running.child.stdin.end(input);
  try {
    return (await running).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** A git repository of the sources as they are now, with nothing built. */
export async function freshRepository() {
  const copy = folder();
  cpSync(ROOT, copy, { recursive: true, filter: (path) => !BUILT.includes(relative(ROOT, path)) });
  const git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org"];
  await run(copy, [...git, "init", "--quiet"]);
  await run(copy, [...git, "add", "."]);
  await run(copy, [...git, "commit", "--quiet", "--no-gpg-sign", "--no-verify", "--message=Copy"]);
  return copy;
}

/** Where copies build, so that their dependencies compile once and not once for each copy. */
export const sharedTarget = (name) => ({ CARGO_TARGET_DIR: join(ROOT, "target/packaging", name) });
