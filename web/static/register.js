// The service worker waits a moment, so that it does not compete with the first table.
addEventListener("TrunkApplicationStarted", () => {
  if ("serviceWorker" in navigator) {
    setTimeout(() => navigator.serviceWorker.register("service-worker.js").catch(console.warn), 500);
  }
});
