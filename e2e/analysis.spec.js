import { expect, sample, solver, test } from "./fixtures.js";

const GAME = "a5 b2 e5 c2 a1";

const saved = async (morris, button) => (await morris.download(button)).bytes.toString();

test("exploring builds a tree, whose variations are walked, promoted and deleted", async ({ morris, page }) => {
  await morris.explore("moves=a5 c5 e5");
  await morris.line.getByRole("button", { name: "a5" }).click();
  await morris.click("e1 a1");
  await expect(morris.line).toContainText(/1\. a5\s*c5\s*\(1… e1\s*2\. a1.*\)\s*2\. e5/);
  for (const [key, moves] of [["ArrowUp", "a5 c5"], ["End", "a5 c5 e5"], ["Home", ""], ["ArrowRight", "a5"], ["ArrowRight", "a5 c5"], ["ArrowDown", "a5 e1"]]) {
    await page.keyboard.press(key);
    await morris.expectMoves(moves);
  }
  await expect(morris.line.locator("[aria-current]")).toContainText("e1");
  await morris.press("Promote");
  await expect(morris.line).toContainText(/1\. a5\s*e1\s*\(1… c5/);
  await morris.line.getByRole("button", { name: "e5" }).click();
  await morris.press("Delete variation");
  await expect(morris.line).not.toContainText("c5");
  await morris.expectMoves("a5");
});

test("the best line plays a win out to its end", async ({ morris }) => {
  await morris.explore("moves=a5 b2");
  await morris.press("Show the best line");
  await expect(morris.line.locator(".turn")).toHaveCount(2 + 27);
  await morris.press("To the end");
  await expect(morris.verdict).toContainText(/^White wins Black/);
});

test("every sample record gives its expected result", async ({ morris }) => {
  for (const row of sample("expected.tsv").trim().split("\n").slice(1)) {
    const [file, game, expected] = row.split("\t");
    await morris.open(`game=${game || "four"}`);
    await morris.press("Import");
    await morris.dialog.getByLabel("Or open a file").setInputFiles(`tests/data/records/${file}`);
    if (expected.startsWith("error")) {
      await expect(morris.alert).toContainText(expected.replace("error: ", "").split("; ")[0]);
    } else {
      await morris.expectPosition(expected);
    }
  }
});

test("a record may be pasted or dropped anywhere, even as UTF-16", async ({ morris, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await morris.explore();
  await page.evaluate(() => navigator.clipboard.writeText("My game\r\n\r\n1. A5 c5"));
  await page.keyboard.press("ControlOrMeta+V");
  await morris.expectMoves("a5 c5");
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "game.txt"));
    return data;
  }, [...Buffer.from("\ufeff1. e1 a1", "utf16le")]);
  await morris.board.dispatchEvent("drop", { dataTransfer });
  await morris.expectMoves("e1 a1");
});

test("several files dropped at once are all read, and prose that is skipped is named", async ({ morris, page }) => {
  await morris.explore();
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    for (const [name, text] of [["one.txt", "a5 c5"], ["empty.txt", ""], ["two.txt", "e1 a1\n\nWho wins?"]]) data.items.add(new File([text], name));
    return data;
  });
  await morris.board.dispatchEvent("drop", { dataTransfer });
  await expect(morris.alert).toHaveText("empty.txt: the record is empty");
  await morris.dialog.getByRole("button", { name: /^2\. two.txt/ }).click();
  await morris.expectMoves("e1 a1");
  await expect(page.getByText('ignored: "Who wins?"')).toBeVisible();
});

test("a faulty record leaves the board alone, and offers its legal part or the game that it fits", async ({ morris }) => {
  await morris.explore("moves=e1");
  await morris.import(sample("bad-occupied.txt"));
  await expect(morris.alert).toContainText("2... c4 is occupied");
  await morris.expectMoves("e1");
  await morris.press("Open the legal part");
  await morris.expectMoves("a5 c4 c5");
  await morris.import(sample("bad-other-board.txt"));
  await morris.press("Read it as nine");
  await expect.poll(() => morris.parameter("game")).toBe("nine");
});

test("other rules are for the games that need them, and leave the other files as they were read", async ({ morris }) => {
  await morris.explore();
  await morris.press("Import");
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await morris.dialog.getByLabel("Or open a file").setInputFiles([file("small.txt", "1. a1 d2"), file("large.txt", "1. d6 f4")]);
  await morris.dialog.getByRole("button", { name: /^2\. large/ }).click();
  await morris.press("Read it as nine");
  await expect(morris.dialog.locator(".choices button")).toHaveText(["1. small.txt · six · 2 turns", "2. large.txt · nine · 2 turns"]);
});

test("a file of several games lists them, and one past a limit is refused", async ({ morris }) => {
  await morris.explore();
  await morris.press("Import");
  const open = (text) => morris.dialog.getByLabel("Or open a file").setInputFiles({ name: "games.pgn", mimeType: "text/plain", buffer: Buffer.from(text) });
  await open("a5 ".repeat(11_000_000));
  await expect(morris.alert).toContainText("games.pgn: the record is larger than the limit of 32 MB");
  await open('[White "One"]\n1. a5 c5 *\n\n[White "Two"]\n[Variant "four"]\n1. e1 *\n');
  await morris.dialog.getByRole("button", { name: /^2\. .*Two/ }).click();
  await morris.expectPosition(".../.../..../.../..W b 3 4");
});

test("a record of 10,000 turns opens, and can be stepped through", async ({ morris, page }) => {
  await morris.explore();
  await morris.import(`W../W.W/.B../B../B.. w 0 0\n${"a5-c5 a1-c1 c5-a5 c1-a1 ".repeat(2500)}`);
  await expect(morris.line.locator("[aria-current]")).toContainText("c1-a1");
  await page.keyboard.press("ArrowLeft");
  await morris.expectPosition("W../W.W/.B../B../.B. b 0 0");
  await page.reload();
  await morris.expectPosition("W../W.W/.B../B../.B. b 0 0");
  await expect(morris.line.getByRole("button").last()).toContainText("c1-a1");
  await page.keyboard.press("Home");
  await morris.line.getByRole("button", { name: "later moves" }).click();
  await expect(morris.line.locator("[aria-current]")).toContainText("76. c5-a5");
});

test("the review marks what the command line marks, and its graph leads there", async ({ morris, page }) => {
  const review = solver(["review", "-"], { input: GAME });
  await morris.explore(`moves=${GAME}`);
  await expect(page.locator(".summary")).toHaveText(review.summary);
  const mistakes = review.moves.filter(({ mistake }) => mistake);
  await expect(morris.line.locator("[data-judged=mistake]")).toContainText(mistakes.map(({ move, better }) => `${move} ✗ ${better} would have`));
  const [graph, bar] = [await page.locator(".graph").boundingBox(), await page.locator(".graph .white").boundingBox()];
  await page.locator(".graph").click({ position: { x: bar.x - graph.x + 3, y: 10 } });
  await morris.expectMoves("a5 b2");
});

test("Try again goes back before each mistake, colours off, until a move holds", async ({ morris }) => {
  await morris.explore(`moves=${GAME}`);
  await morris.press("Try again as Black");
  await morris.expectPosition("W../.../..../.../... b 5 6");
  await expect(morris.verdict).toContainText("Mistake 1 of 2");
  await expect(morris.coloured).toHaveCount(0);
  await morris.click("d2");
  await expect(morris.feedback).toHaveText(/^No: d2 loses in 14\. It lets White .* Try another\./);
  await morris.click("c5");
  await expect(morris.feedback).toHaveText("Yes! c5 draws.");
  await morris.press("Next mistake");
  await morris.expectPosition("W.W/.../..../B../... b 4 5");
  await morris.click("c5");
  await morris.press("Finish");
  await morris.expectColours();
});

test("the editor shows a position's value, or what is wrong with it", async ({ morris }) => {
  await morris.explore();
  await morris.press("Edit");
  await morris.press("Clear");
  await morris.click("a5 c5 e3");
  await expect(morris.alert).toContainText("Black");
  await expect(morris.button("Explore this position")).toBeDisabled();
  await morris.press("Black");
  await morris.click("a1 c2 b3");
  await expect(morris.verdict).toContainText("White wins in 1");
  await morris.choose("To move", "Black");
  await morris.choose("White's hand", "2");
  await expect(morris.alert).toContainText("hand");
  await morris.choose("Black's hand", "3");
  await morris.expectColours();
  await morris.press("Explore this position");
  await morris.expectPosition("WW./.../.B.W/.B./B.. b 2 3");
  await morris.expectProbe("six");
});

test("the link, the position and the record are copied", async ({ morris, page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await morris.explore("moves=a5 c5");
  await morris.press("Share");
  for (const [what, text] of [["link", `${site.url}?game=six&moves=a5_c5`], ["position", "WB./.../..../.../... w 5 5"], ["record", "1. a5 c5 *"]]) {
    await morris.press(`Copy the ${what}`);
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain(text);
  }
});

test("a saved record reads back unchanged, and its comments stay text", async ({ morris, page }) => {
  const comment = '<img src=x onerror="x()"> {ünïcode} \\ (1. a5)';
  await morris.explore("moves=a5&next=c5");
  await morris.click("e1");
  await morris.press("Comment");
  await page.getByLabel("Comment on this move").pressSequentially(comment);
  await morris.press("Share");
  const pgn = await saved(morris, "Save as PGN");
  await morris.open("game=four");
  await morris.import(pgn);
  await expect(morris.line.locator(".comment")).toHaveText(comment);
  await morris.press("Share");
  expect(await saved(morris, "Save as PGN")).toBe(pgn);
  expect(pgn).toContain("c5 (1... e1");
});

test("the board is saved as a picture, and prints blank on one sheet", async ({ morris, page }) => {
  await morris.explore("game=nine&moves=d6 f4 d2");
  await morris.press("Share");
  const svg = await saved(morris, "Save the board as SVG");
  await page.evaluate(() => void (window.print = () => (document.title = "printing")));
  await morris.press("Print a blank board");
  await expect(page).toHaveTitle("printing");
  for (const landscape of [false, true]) {
    expect((await page.pdf({ format: "A4", landscape })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("img", { name: "A blank board" })).toBeVisible();
  await expect(page.locator(".sheet li")).toHaveCount(5);
  await expect(page.locator(".sheet i:visible")).toHaveCount(18);
  await expect(morris.board).toBeHidden();
  await page.goto(`data:image/svg+xml,${encodeURIComponent(svg)}`);
  await expect(page.locator('circle[r="35"]')).toHaveCount(3);
});

test("a mistake is explained at its move, and a repetition is pointed out", async ({ morris, page }) => {
  await morris.explore("moves=b3 e1 a1 a3 b2 d4");
  await expect(page.locator(".why")).toContainText("d4 gives up the draw. It lets White close a mill at b4. Only b4 would have held, of 11 moves");
  await morris.press("Step back");
  await expect(page.locator(".why")).toBeHidden();
  await morris.explore(`game=six-flying&position=W../..W/W.../B.B/B.W w 0 0&moves=${"a5-c5 a1-c1 c5-a5 c1-a1 ".repeat(2).trim()}`);
  await expect(page.locator(".why")).toHaveText("A game would be drawn here, by repetition.");
});
