// Starts the page's own WebAssembly module in a worker. The page sends the module itself, so the
// two are always of the same version.

/** @type {unknown[]} Requests that come before the module is running. */
const early = [];

/** @param {MessageEvent<[string, WebAssembly.Module]>} event */
onmessage = async (event) => {
  const [loader, module] = event.data;
  onmessage = (request) => early.push(request.data);
  try {
    const { default: start } = await import(loader);
    await start({ module_or_path: module });
  } catch (error) {
    // A rejected promise would never reach the page.
    reportError(error);
    return;
  }
  onmessage = null;
  for (const data of early) dispatchEvent(new MessageEvent("message", { data }));
};
