import { expect, host, sample, test } from "./fixtures.js";

const NINE_MEN = "W.W/.B./W.B/.W..B./.../.B./W.. w 0 0";
const TEN_MEN = "W.W/.B./W.B/.W..B./.../.B./WB. w 0 0";
const MIDDLE_GAME = "moves=d6 f4 d2 b4 g4 d7 a4 d1 e4 d5";

async function useTablesAt(morris, address) {
  await morris.press("Settings");
  await morris.dialog.getByRole("textbox").fill(address);
  await morris.press("Save");
}

test("the opening and the small endgames are shipped, and fetched only as needed", async ({ morris, site }) => {
  await morris.explore("game=four");
  await morris.press("9");
  await expect(morris.board.locator("[data-point][data-result=draw]")).toHaveCount(24);
  await morris.click("d6 f4 d2");
  await morris.expectProbe("nine");
  expect(site.sent.filter(({ name }) => name.startsWith("assets/nine/")).length).toBeLessThan(8);
  await morris.explore(`game=nine&position=${NINE_MEN}`);
  await morris.expectProbe("nine");
});

test("outside them nothing is coloured, the page says why, and a search gives an estimate", async ({ morris, page }) => {
  await morris.open(`game=nine&${MIDDLE_GAME}`);
  await expect(page.getByText("This position is outside the shipped tables")).toBeVisible();
  await expect(page.locator(".estimate")).toContainText(/^Estimate: \w\d looks best/);
  await expect(morris.rows.first()).toHaveAttribute("data-result", "unknown");
  await expect(morris.verdict).not.toHaveAttribute("data-result");
  expect(await morris.colours()).toEqual({});
  await morris.press("Get more tables");
  await expect(morris.dialog).toContainText("solver solve nine");
});

test("there the computer plays on, and is not called perfect", async ({ morris, page }) => {
  await morris.open(`game=nine&${MIDDLE_GAME}&play=black`);
  await morris.expectPosition(/ b 3 4$/);
  await expect(page.locator(".estimate")).toContainText("an estimate");
  await expect(page.locator("body")).not.toContainText(/perfect/i);
});

test("a review shows unknown stretches as unknown, and likely mistakes as estimates", async ({ morris, page }) => {
  await morris.explore("game=nine");
  await morris.import(sample("plain.txt"));
  await expect(page.locator(".summary")).toContainText(/cannot judge \d+ of the 52 moves. A search marks \d+ likely/, { timeout: 60_000 });
  await expect(morris.line.locator("[data-judged=estimate]").first()).toContainText("estimate:");
  await expect(page.locator(".graph .unknown")).toBeVisible();
});

test("Try again accepts the move that the review names, where the position itself is unknown", async ({ morris, page }) => {
  await morris.explore("game=nine");
  await morris.import("..W/..B/W.W/..BB.B/.B./.../BB. w 0 0\ng7-d5xf6");
  await expect(page.locator(".summary")).toContainText("where g7-d5xg4 at least draws");
  await morris.press("Try again as White");
  await morris.click("g7-d5xg4");
  await expect(morris.feedback).toHaveText("Yes! g7-d5xg4 draws.");
});

test.describe("with more tables", () => {
  // One worker, so that they are solved once.
  test.describe.configure({ mode: "default" });

  test("solver serve gives them to the page in ranges", async ({ morris, page, served }) => {
    const answers = [];
    page.on("response", (response) => response.url().includes("/tables/") && answers.push(response));
    morris.url = served.url;
    await morris.explore(`game=nine&position=${TEN_MEN}`);
    const [best] = await morris.expectProbe("nine", served);
    expect(new Set(answers.map((answer) => answer.status()))).toEqual(new Set([206]));
    expect(answers.reduce((sum, answer) => sum + Number(answer.headers()["content-length"]), 0)).toBeLessThan(300_000);
    await morris.click(best.move);
    await morris.expectMoves(best.move);
    await morris.expectProbe("nine", served);
    await morris.explore("game=nine&moves=d6");
    await morris.expectProbe("nine");
  });

  test("an address on another host is typed in, and remembered", async ({ morris, page, served }) => {
    await morris.open(`game=nine&position=${TEN_MEN}`);
    await expect(morris.verdict).toContainText("Unknown");
    await useTablesAt(morris, "my tables");
    await expect(morris.alert).toContainText('"my tables" is not an address');
    await morris.press("Close");
    await useTablesAt(morris, `${served.url}tables`);
    await morris.expectProbe("nine", served);
    await page.reload();
    await morris.expectProbe("nine", served);
  });

  test("the board is playable while blocks are on their way, and late ones colour nothing wrongly", async ({ morris, page, served }) => {
    const held = [];
    await page.route("**/tables/nine/*", (route) => held.push(route));
    morris.url = served.url;
    await morris.open(`game=nine&position=${TEN_MEN}`);
    await expect.poll(() => held.length).toBeGreaterThan(0);
    await morris.click("a7-d7");
    await morris.expectMoves("a7-d7");
    await expect(morris.coloured).toHaveCount(0);
    await page.route("**/tables/nine/*", (route) => route.continue());
    await Promise.all(held.map((route) => route.continue()));
    await morris.expectProbe("nine", served);
  });

  test("a block that fails is named, and Retry fetches it", async ({ morris, page, served }) => {
    await page.route("**/tables/nine/5-5-0-0.morris", (route) => route.fulfill({ status: 500 }));
    morris.url = served.url;
    await morris.open(`game=nine&position=${TEN_MEN}`);
    await expect(morris.alert).toContainText("5-5-0-0.morris: the download failed (the server answered 500)");
    await expect(morris.coloured).toHaveCount(0);
    await page.unrouteAll();
    await morris.press("Retry");
    await morris.expectProbe("nine", served);
  });

  test("a server that ignores ranges is named as such", async ({ morris, served }) => {
    const plain = await host(served.tables, "/");
    await morris.explore("game=nine");
    await useTablesAt(morris, plain.url);
    await expect(morris.alert).toContainText(`${plain.url}nine.morris: the server ignores range requests`);
    await morris.expectProbe("nine");
    plain.close();
  });
});
