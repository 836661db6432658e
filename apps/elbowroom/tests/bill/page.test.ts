import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { hasBrowser, usePage } from "../support/browser.js";
import { LOGS, makeSteps, TASK } from "../support/logs.js";
import { scratchHomes } from "./support.js";

describe.skipIf(!hasBrowser)("the bill's page", () => {
  const missed = { usage: { input: 12_000, cacheRead: 0 } };
  const log = LOGS.pi(makeSteps(50, { 3: missed }, { lines: 50 }));
  const { home, json } = scratchHomes()({
    "<i>log.jsonl": log.replaceAll('"read"', '"<img src=x.png>"'),
  });
  const url = pathToFileURL(join(home, "bill.html")).href;
  const open = usePage(url);
  let result;
  beforeAll(async () => {
    result = await json([
      ".",
      "--by",
      "model",
      "--target",
      "20k",
      "--target",
      "900k",
      "--html",
      "bill.html",
    ]);
  });

  test("plots a smaller bill lower, and more forgotten further right", async () => {
    const { page } = await open();
    const [low, high] = result.total.forecast.targets.map(({ cutToHalf }) => cutToHalf);
    const [first, second] = await Promise.all(
      (await page.locator(".point.cutToHalf").all()).map((point) => point.boundingBox()),
    );
    expect(Math.sign(first.y - second.y)).toBe(Math.sign(high.usd - low.usd));
    expect(first.x).toBeGreaterThan(second.x);
    expect(await page.locator(".point").count()).toBe(5);
  });

  test("lists each cache miss, shows names as text, and holds no message", async () => {
    const { page, seen } = await open();
    await page.locator("details summary").click();
    expect(await page.locator("details").innerText()).toMatch(/<i>log.jsonl.*Unknown\s+3\s+11k/s);
    expect(await page.locator("#rereads").innerText()).toContain("<img src=x.png>");
    expect(await page.locator("#groups").innerText()).toMatch(/gpt-5.4\s+\$\d\.\d\d\s+50/);
    expect(await page.content()).not.toContain(TASK);
    expect(seen).toEqual({ requests: [url], errors: [] });
  });

  test("fits a phone", async () => {
    const { page } = await open({ viewport: { width: 340, height: 700 } });
    await page.locator("details summary").click();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
  });
});
