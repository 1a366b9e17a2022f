// Serves www/ until stopped, on the port given, or on 8080, or on any that is free.

import { EDITING, serve } from "./static-server.mjs";

const site = { root: "www", headers: EDITING };
const asked = process.argv[2];
try {
  const { url } = await serve({ ...site, port: Number(asked ?? 8080) }).catch((error) =>
    asked ? Promise.reject(error) : serve(site),
  );
  console.log(`Hangman is at ${url} (Ctrl+C stops it)`);
} catch (error) {
  console.error(`serve: cannot listen on port ${asked}: ${error}`);
  process.exitCode = 1;
}
