import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "./fixtures.js";

test.use({ serviceWorkers: "allow" });

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("the page can be installed", async ({ morris, page, context }) => {
  await morris.explore();
  await isKept(page);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  // A test's browser is always a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("after one visit it works with no network, for the tables that it has loaded", async ({ morris, page, site }) => {
  await morris.explore("game=four");
  await morris.press("5");
  await morris.expectProbe("five");
  await isKept(page);
  site.close();
  await morris.explore("game=four&moves=a5");
  await morris.expectProbe("four");
  await morris.open("game=five&play=black&level=club");
  await morris.expectPosition(/ b 4 5$/);
  await morris.explore("game=three");
  await morris.open("game=six");
  await expect(morris.alert).toContainText("six.morris: the download failed");
});

test("an update is taken at the next visit, whole, and the old code is dropped", async ({ morris, page, site }) => {
  await morris.explore("game=four");
  await isKept(page);
  const renamed = (text) => text.replaceAll(/morris-web-[0-9a-f]+/g, "morris-web-0123abcd");
  for (const name of readdirSync("dist").filter((name) => name.startsWith("morris-web-"))) {
    site.answer(renamed(name), () => readFileSync(`dist/${name}`));
    site.answer(name, () => 404);
  }
  site.answer("index.html", (read) => renamed(`${read()}`).replace("<html", '<html data-release="2"'));
  await morris.explore("game=four");
  await expect(page.locator("html")).toHaveAttribute("data-release", "2");
  const keptCode = () =>
    page.evaluate(async (scope) => (await (await caches.open(`morris-code-v1 ${scope}`)).keys()).flatMap(({ url }) => url.match(/morris-web-\w+/) ?? []).sort(), site.url);
  await expect.poll(keptCode).toEqual(["morris-web-0123abcd", "morris-web-0123abcd_bg"]);
  site.close();
  await morris.explore("game=four");
  await expect(page.locator("html")).toHaveAttribute("data-release", "2");
});

test("old code does not take data from a later release", async ({ morris, site }) => {
  await morris.explore("game=four");
  site.answer("assets/puzzles.jsonl", (read) => `${read()}`.replace("easy", "hard"));
  await morris.press("Puzzles");
  await expect(morris.alert).toContainText("not the file that this page was built with; reload the page");
});
