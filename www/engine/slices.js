// Runs the engine's long work without freezing the page.

const SLICE_MS = 8;

/** A new task of the event loop. Unlike a timer, it is not slowed in a background tab. */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

/** When the present slice is over. Shared, so that tasks that follow each other add up. */
let deadline = 0;

/**
 * @template T
 * @param {import("../pkg/evil_hangman.js").Task<T>} task
 * @param {AbortSignal} [signal]
 * @param {(progress: number) => void} [report]
 * @returns {Promise<T>}
 */
export async function run(task, signal, report) {
  do {
    if (performance.now() > deadline) {
      report?.(task.progress);
      await nextTask();
      deadline = performance.now() + SLICE_MS;
    }
    if (signal?.aborted) {
      task.free();
      throw signal.reason;
    }
  } while (!task.step());
  return task.finish();
}
