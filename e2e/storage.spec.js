import { Morris, expect, test } from "./fixtures.js";

test("variations and comments survive a reload, and the game is listed on a later visit", async ({ morris, page }) => {
  await morris.explore("moves=a5&next=c5");
  await morris.click("e1");
  await morris.press("Comment");
  await page.getByLabel("Comment on this move").fill("quiet");
  await expect(morris.line).toContainText("quiet");
  await page.reload();
  await expect(morris.line).toContainText(/c5\s*\(1… e1\s*quiet\s*\)/);
  await morris.expectMoves("a5 e1");
  await morris.explore("game=four");
  await morris.press("Games");
  await morris.dialog.locator("[data-saved]").first().click();
  await expect(morris.line).toContainText("quiet");
});

test("two tabs keep their games apart, even when both start from one", async ({ morris, context, site }) => {
  await morris.explore("moves=a5");
  const other = new Morris(await context.newPage(), site.url);
  await other.explore("moves=a5");
  await morris.click("c5");
  await morris.expectMoves("a5 c5");
  await other.click("e1");
  await other.expectMoves("a5 e1");
  for (const [tab, own] of [[morris, /^1\. a5\s*c5$/], [other, /^1\. a5\s*e1$/]]) {
    await tab.page.reload();
    await expect(tab.line).toHaveText(own);
  }
  await morris.press("Games");
  await expect(morris.dialog.locator("[data-saved]")).toHaveCount(2);
});

for (const [state, spoil] of [
  ["blocked", () => {
    for (const name of ["localStorage", "caches"]) {
      Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });
    }
  }],
  ["full", () => {
    for (let size = 1 << 23, nth = 0; size >= 1; nth++) {
      try { localStorage.setItem(`${nth}`, "x".repeat(size)); } catch { size >>= 1; }
    }
  }],
]) {
  test(`the page works where storage is ${state}, and says what it cannot keep`, async ({ morris, page }) => {
    await page.addInitScript(spoil);
    await morris.explore();
    await morris.click("a5 c5");
    await expect(page.getByText("storage is blocked or full")).toBeVisible();
    await morris.expectMoves("a5 c5");
    await page.reload();
    await morris.expectPosition("WB./.../..../.../... w 5 5");
    await morris.expectProbe("six");
    await morris.open("view=puzzles&position=WW./BBB/...W/.../... w 0 0");
    await expect(morris.verdict).toContainText("to win in 1");
    await expect(page.getByText("storage is blocked or full")).toHaveCount(0);
    await morris.click("e3-e5xc4");
    await expect(morris.feedback).toHaveText("Solved!");
    await expect(page.getByText("storage is blocked or full")).toBeVisible();
  });
}

// This is what the first release stores. Every later one must read it.
test("storage of version 1 is read", async ({ morris, page }) => {
  await page.addInitScript(() => {
    const pgn = '[Variant "five"]\n\n1. a5 {kept} c5 (1... e1) *\n';
    localStorage["morris.v1.game.1-1"] = JSON.stringify({ saved: 1, title: "An old game", pgn });
    localStorage["morris.v1.game.2-2"] = "{damaged";
    localStorage["morris.v1.puzzle.six W../.../..../B../... w 5 5"] = "solved";
    localStorage["morris.v1.coach"] = "on";
    localStorage["morris.v1.tables"] = "http://127.0.0.1/tables/";
  });
  await morris.open("view=puzzles&position=W../.../..../B../... w 5 5");
  await expect(page.getByText("Six men's morris · solved")).toBeVisible();
  await morris.open("play=white");
  await expect(page.getByLabel("Coach")).toBeChecked();
  await morris.open();
  await morris.press("Settings");
  await expect(morris.dialog.getByRole("textbox")).toHaveValue("http://127.0.0.1/tables/");
  await morris.press("Close");
  await morris.press("Games");
  await morris.dialog.getByRole("button", { name: "An old game" }).click();
  await morris.expectPosition("WB./.../..../.../... w 4 4");
  await expect(morris.line).toContainText(/kept.*\(1… e1/);
});
