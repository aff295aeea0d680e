// Starts the workers' WebAssembly module.

/** @type {unknown[]} Requests that come before the module is running. */
const early = [];
onmessage = (request) => early.push(request.data);

/** @returns {Promise<void>} */
async function start() {
  const loader = "./jobs.js";
  const { default: run } = await import(loader);
  await run();
  onmessage = null;
  for (const data of early) dispatchEvent(new MessageEvent("message", { data }));
}

// A rejected promise would never reach the page.
start().catch(reportError);
