import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

const changed = (bytes, at, change) => bytes.fill(change(bytes[at]), at, at + 1);

for (const [fault, answer, cause] of [
  ["is refused", () => 503, "the server answered 503"],
  ["breaks off", (read, response) => response.writeHead(200).write(read().subarray(0, 9999), () => response.destroy()), "the download failed"],
  ["is truncated", (read) => read().subarray(0, 400_000), "truncated"],
  ["is altered", (read) => changed(read(), 600_000, (byte) => byte ^ 1), "is damaged"],
  ["is another game's", () => readFileSync("assets/five.morris"), "a table for five, not for six"],
  ["is a page", () => "<!doctype html><title>Not here</title>", "an HTML page"],
  ["is of a newer format", (read) => changed(read(), 8, () => 2), "format version 2"],
]) {
  test(`a table that ${fault} is named, colours nothing, and can be fetched again`, async ({ morris, site }) => {
    site.answer("assets/six.morris", answer);
    await morris.open();
    await expect(morris.alert).toContainText("six.morris");
    await expect(morris.alert).toContainText(cause);
    await morris.click("a5");
    await morris.expectMoves("a5");
    await expect(morris.coloured).toHaveCount(0);
    site.answer("assets/six.morris", undefined);
    await morris.press("Retry");
    await morris.expectProbe("six");
    await expect(morris.alert).toHaveCount(0);
  });
}

test("a download shows its progress, and the board is playable meanwhile", async ({ morris, page, site }) => {
  let finish;
  site.answer("assets/six.opening", () => 404);
  site.answer("assets/six.morris", (read, response) => {
    const table = read();
    const half = Math.ceil(table.length / 2);
    response.writeHead(200).write(table.subarray(0, half));
    finish = () => response.end(table.subarray(half));
  });
  await morris.open();
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", "50");
  await morris.click("a5");
  await morris.expectMoves("a5");
  await expect(morris.coloured).toHaveCount(0);
  finish();
  await morris.expectProbe("six");
});

test("a slow table for the old game does not colour the new one", async ({ morris, page, site }) => {
  const [six, five] = [site.hold("assets/six.morris"), site.hold("assets/five.morris")];
  await morris.open();
  await morris.press("5");
  await morris.click("a5");
  six();
  await expect.poll(() => page.evaluate(async () => (await (await caches.open("morris-tables-v1")).keys()).some(({ url }) => url.includes("six.morris")))).toBe(true);
  await expect(morris.coloured).toHaveCount(0);
  five();
  await morris.expectProbe("five");
});

for (const [query, fault, position] of [
  ["game=<b>seven</b>", '"<b>seven</b>"', ".../.../..../.../... w 6 6"],
  ["game=five&position=WWW/WWW/..../.../... b 0 0", "“position”", ".../.../..../.../... w 5 5"],
  ["moves=a5 c5 a5 e5", "2. a5 is occupied", "WB./.../..../.../... w 5 5"],
]) {
  test(`the address ${query} names its fault, and keeps what is legal`, async ({ morris }) => {
    await morris.explore(query);
    await expect(morris.alert).toContainText(fault);
    await morris.expectPosition(position);
  });
}

test("a download that stalls fails, and a level below Perfect moves without it", async ({ morris, site }) => {
  site.answer("assets/six.opening", () => 404);
  site.answer("assets/six.morris", (read, response) => void response.writeHead(200).write(read().subarray(0, 9999)));
  await morris.open("play=black&level=expert");
  await expect(morris.alert).toContainText("six.morris: the download failed (nothing came for 15 s)");
  await morris.expectPosition(/ b 5 6$/);
});

test("a worker that hangs is reported, and a hint can be asked for again", async ({ morris, page, site }) => {
  site.answer("worker.js", () => "onmessage = () => {};");
  await morris.open("game=lasker-no-flying&moves=d6 f4&play=both");
  await page.getByLabel("Coach").check();
  await morris.press("Hint");
  await expect(morris.alert).toContainText("the worker does not answer");
  await expect(morris.button("Retry")).toBeVisible();
  site.answer("worker.js", undefined);
  await morris.press("Hint");
  await expect(morris.feedback).toContainText("Hint. Estimate:");
  await morris.press("Step back");
  await morris.press("Step forward");
  await expect(morris.feedback).toHaveText(/^The tables do not reach here/);
  await expect(page.locator(".preview")).toHaveAttribute("d", "");
});
