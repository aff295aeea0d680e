// The page goes where it is sent.

import { expect, test } from "./fixtures.js";

const PUZZLE = /to win|find/;

test("Puzzles is left by each tab, by Back, by Explore it and by a saved game", async ({ morris, page }) => {
  await morris.explore();
  await morris.click("a5");
  const openSaved = async () => {
    await morris.press("Games");
    await page.locator("[data-saved]").first().click();
  };
  for (const [leave, view] of [
    [() => page.goBack(), "Explore"],
    [() => morris.tab("Explore").click(), "Explore"],
    [() => morris.tab("Play").click(), "Play"],
    [() => morris.tab("Learn").click(), "Learn"],
    [() => morris.press("Explore it"), "Explore"],
    [openSaved, "Explore"],
  ]) {
    await morris.tab("Puzzles").click();
    await expect(morris.verdict).toContainText(PUZZLE);
    await leave();
    await morris.expectView(view);
  }
});

test("a name is dropped by Esc, which leaves Games open, and kept by a click elsewhere", async ({ morris, page }) => {
  await morris.explore("moves=a5");
  await morris.press("Games");
  const row = page.locator("[data-saved]");
  const date = () => page.evaluate(() => Object.entries(localStorage).flatMap(([key, text]) => (key.includes(".game.") ? JSON.parse(text).saved : [])));
  const before = await date();
  const type = async (name) => {
    await morris.press("Rename");
    await morris.dialog.getByLabel("Name of the game").fill(name);
  };
  for (const drop of [() => page.keyboard.press("Escape"), () => morris.press("Cancel")]) {
    await type("Dropped");
    await drop();
    await morris.settle();
    await expect(row).not.toContainText("Dropped");
  }
  await type("Kept");
  await morris.dialog.getByRole("heading").click();
  await expect(row).toContainText("Kept");
  await type("Kept too");
  await page.mouse.click(5, 400);
  await morris.press("Games");
  await expect(row).toContainText("Kept too");
  expect(await date()).toEqual(before);
});

test("after a dialog or a comment, the keys go to the game", async ({ morris, page }) => {
  await morris.explore();
  const plies = async () => {
    await morris.settle();
    await expect(morris.dialog).toBeHidden();
    return morris.parameter("moves").split("_").length;
  };
  await morris.press("Rules");
  await page.keyboard.press("Escape");
  await morris.click("a5");
  await page.keyboard.press("Space");
  expect(await plies()).toBe(2);
  await morris.press("Rules");
  await morris.press("Close");
  await morris.settle();
  await page.keyboard.press("Space");
  expect(await plies()).toBe(3);

  await morris.press("Comment");
  await page.keyboard.type("mine");
  const [first, second] = (await morris.listed()).map(({ move }) => move).filter((move) => move.length === 2);
  await morris.click(first);
  await page.keyboard.type(second);
  await morris.settle();
  await expect(morris.line.locator(".comment")).toHaveText(["mine"]);
  await expect(page.getByLabel("Comment on this move")).toBeHidden();
});
