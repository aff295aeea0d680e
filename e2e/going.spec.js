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
