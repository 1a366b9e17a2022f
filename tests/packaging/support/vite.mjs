// A new project that uses Vite, outside the checkout.

import { join } from "node:path";
import { serve } from "../../../scripts/lib/static-server.mjs";
import { ROOT } from "../../browser/support/site.mjs";
import { folder, run } from "./scratch.mjs";

/** A project whose page holds `body` and runs `main.js`, one of its `files`. */
export function viteProject(body, files) {
  return folder({
    "package.json": JSON.stringify({ name: "host", private: true, type: "module" }),
    "index.html": `<!doctype html><meta charset="utf-8"><title>Host</title>
      <link rel="icon" href="data:,">${body}<script type="module" src="./main.js"></script>`,
    ...files,
  });
}

/** Builds a project with the checkout's Vite, and serves the result under a sub-path. */
export async function buildAndServe(t, project) {
  const base = "/app/";
  await run(project, [join(ROOT, "node_modules/.bin/vite"), "build", "--base", base]);
  const server = await serve({ root: join(project, "dist"), base });
  t.after(server.close);
  return server.url;
}

/** Starts Vite's development server on a project. */
export async function develop(t, root) {
  const { createServer } = await import("vite");
  const vite = await createServer({
    root,
    logLevel: "warn",
    server: { host: "127.0.0.1", port: 0 },
  });
  t.after(() => vite.close());
  await vite.listen();
  return vite.resolvedUrls.local[0];
}
