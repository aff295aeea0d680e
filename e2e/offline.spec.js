import { readFileSync, readdirSync } from "node:fs";
import { Morris, expect, host, test } from "./fixtures.js";

test.use({ serviceWorkers: "allow" });

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("the page can be installed", async ({ morris, page, context }) => {
  await morris.explore();
  await isKept(page);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  // A test's browser is always a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

const keptFiles = (page) => page.evaluate(async () => (await (await caches.open("morris-tables-v1")).keys()).map(({ url }) => url).join());

test("after one visit, the puzzles, Learn, the computer and every small table work with no network", async ({ morris, page, site }) => {
  await morris.explore("game=four");
  await isKept(page);
  await expect.poll(() => keptFiles(page)).toContain("six.morris");
  site.close();
  for (const game of ["four", "five", "six", "six-flying"]) {
    await morris.explore(`game=${game}&moves=a5`);
    await morris.expectProbe(game);
  }
  await morris.open("game=five&play=black&level=club");
  await morris.expectPosition(/ b 4 5$/);
  await morris.explore("game=three");
  await morris.open("view=puzzles");
  await expect(morris.verdict).toContainText(/to win in|find/);
  await morris.open("view=learn");
  await expect(page.locator(".findings")).toContainText("119 plies");

  await morris.open("game=nine&play=black");
  await morris.expectPosition(/ b 8 9$/);
  await expect(page.locator(".estimate")).toContainText("an estimate");
});

test("once nine men's has been chosen, all that is shipped for it works with no network", async ({ morris, page, site }) => {
  await morris.explore("game=four");
  await isKept(page);
  await morris.press("9");
  const shipped = ["nine.net", ...readdirSync("assets/nine").map((name) => `nine/${name}`)];
  await expect.poll(() => keptFiles(page).then((kept) => shipped.filter((name) => !kept.includes(name))), { timeout: 30_000 }).toEqual([]);
  site.close();
  await morris.explore("game=nine&moves=d6 f4 d2 b4 g4 d7 a4");
  await morris.expectProbe("nine");
  await morris.click("d1 e4 d5");
  await expect(morris.rows.first()).toHaveAttribute("data-estimate");
});

test("a network that hangs is given up after a few seconds", async ({ morris, page, site }) => {
  await morris.explore("game=four");
  await isKept(page);
  for (const name of ["index.html", "worker.js", "jobs.js", "jobs_bg.wasm", "tables.json", "assets/nine.morris"]) site.hold(name);
  await morris.explore("game=four&moves=a5");
  await morris.open("game=nine&play=black");
  await morris.expectPosition(/ b 8 9$/);
});

const redirect = (response, location) => void response.writeHead(301, { location }).end();

for (const [kind, entry, answer] of [
  ["redirects index.html to its folder", "index.html", (read, response, url) => (url.includes("index.html") ? redirect(response, url.replace("index.html", "")) : read())],
  ["redirects a folder to its index.html", "", (read, response, url) => (url.includes("index.html") ? read() : redirect(response, url.replace("/sub/", "/sub/index.html")))],
  ["serves no folder index", "index.html", (read, _, url) => (url.includes("index.html") ? read() : 404)],
]) {
  test(`a second visit, and one offline, work on a host that ${kind}`, async ({ page }) => {
    const site = await host("dist", "/sub/");
    site.answer("index.html", (read, response) => answer(read, response, response.req.url));
    const morris = new Morris(page, site.url + entry);
    await morris.explore("game=four");
    await isKept(page);
    await morris.explore("game=four&moves=a5");
    site.close();
    await morris.explore("game=four&moves=c5");
    await morris.expectPosition(".W./.../..../.../... b 3 4");
  });
}

test("an update is taken at the next visit, whole, and the old code is dropped", async ({ morris, page, site }) => {
  await morris.explore("game=four");
  await isKept(page);
  const renamed = (text) => text.replaceAll(/page-[0-9a-f]+/g, "page-0123abcd");
  for (const name of readdirSync("dist").filter((name) => name.startsWith("page-"))) {
    site.answer(renamed(name), () => readFileSync(`dist/${name}`));
    site.answer(name, () => 404);
  }
  site.answer("index.html", (read) => renamed(`${read()}`).replace("<html", '<html data-release="2"'));
  await morris.explore("game=four");
  await expect(page.locator("html")).toHaveAttribute("data-release", "2");
  const keptCode = () =>
    page.evaluate(async (scope) => (await (await caches.open(`morris-code-v1 ${scope}`)).keys()).flatMap(({ url }) => url.match(/page-\w+/) ?? []).sort(), site.url);
  await expect.poll(keptCode).toEqual(["page-0123abcd", "page-0123abcd_bg"]);
  site.close();
  await morris.explore("game=four");
  await expect(page.locator("html")).toHaveAttribute("data-release", "2");
});

test("old code does not take data from a later release", async ({ morris, site }) => {
  site.answer("assets/puzzles.jsonl", (read) => `${read()}`.replace("easy", "hard"));
  await morris.explore("game=four");
  await morris.press("Puzzles");
  await expect(morris.alert).toContainText("not the file that this page was built with; reload the page");
});
