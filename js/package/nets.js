// Each net is a module of its own, which is loaded when the top level first needs it.

/** @type {Record<string, () => Promise<{ default: Uint8Array }>>} */
export const NETS = {
  "nine.net": () => import("./nine.net.js"),
  "lasker.net": () => import("./lasker.net.js"),
  "morabaraba.net": () => import("./morabaraba.net.js"),
};
