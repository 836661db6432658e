import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { scratchHomes } from "./bill/support.js";
import { hasBrowser, useBrowser } from "./support/browser.js";
import { LOGS, makeSteps, TASK } from "./support/logs.js";
import { assistant, chatSession, scratchFolder, user } from "./support/recordings.js";
import { runHere } from "./support/run-here.js";

const open = useBrowser();
const PHONE = { width: 340, height: 700 };
const MARKUP = '</pre></script><img src="x.png"><script>window.ran = 1</script>&amp;';

describe.skipIf(!hasBrowser)("replay's page", () => {
  const { folder, save } = scratchFolder();
  let [result, page, seen] = [];

  beforeAll(async () => {
    const request = chatSession(120, 8);
    for (const message of request.messages) message.content = `${MARKUP} ${message.content}`;
    request.messages.push(assistant("Done."), user("Where is the zebra?"), assistant("Home."));
    request.messages.find(({ role }) => role === "tool").content +=
      `\n${MARKUP} The zebra is in Ely.`;
    const path = save({ ...request, model: "<b>model" }, "<i>log.json");
    const flags = ["--window", "8k", "--summarizer", "scripted", "--fail-summaries", "0.5"];
    const args = ["replay", path, ...flags, "--json", "--html", "report.html"];
    result = JSON.parse((await runHere(args, { cwd: folder })).stdout);
    ({ page, seen } = await open(join(folder, "report.html")));
  });

  test("plots every step under the limit, each event, and cost beside the baselines", async () => {
    const size = page.locator("#size polyline");
    expect(await size.evaluate((line) => line.points.length)).toBe(result.steps);
    const limit = await page.locator(".limit").boundingBox();
    expect(await size.evaluate((line) => line.getBoundingClientRect().y)).toBeGreaterThan(limit.y);
    for (const action of ["clip", "mask", "summary", "cut"]) {
      const steps = result.compactions.filter(({ actions }) => actions.includes(action));
      expect(await page.locator(`.lane.${action} .mark`).count()).toBe(steps.length);
    }
    expect(await page.locator(".lane.failure .mark").count()).toBeGreaterThan(0);
    expect(await page.locator("#cost polyline").count()).toBe(6);
  });

  test("opens a compaction from its mark, and shows conversation text as text", async () => {
    const { step, summary, replaced } = result.compactions.find(({ actions }) =>
      actions.includes("summary"),
    );
    const event = page.locator(`#step-${step}`);
    expect(await event.locator(".summary-text").isVisible()).toBe(false);
    await page.locator(".lane.summary .mark").first().click();
    expect(await event.locator(".summary-text").innerText()).toBe(summary);
    expect(await event.locator(".message").count()).toBe(replaced.length);
    await event.locator(".message summary").first().click();
    expect(await event.locator(".message pre").first().innerText()).toContain(MARKUP);
    expect(await page.locator("h1").innerText()).toContain("<i>log.json");
    expect(await page.locator("img, main script, dd b").count()).toBe(0);
    expect(seen).toEqual({ requests: [page.url().replace(/#.*/, "")], errors: [] });
  });

  test("opens a look-up from its mark, and shows what was quoted back as text", async () => {
    const { step, question, text } = result.lookUps.at(-1);
    expect(question).toBe("Where is the zebra?");
    expect(text).toMatch(/^<recalled-messages.*zebra is in Ely.*<\/recalled-messages>$/s);
    await page.locator(".lane.look-up .mark").last().click();
    expect(await page.locator(`#look-up-${step} pre`).innerText()).toBe(text);
    expect(await page.locator("#forgotten").innerText()).toContain("no longer in view");
  });

  test("fits a phone, and follows the colour scheme", async () => {
    await page.setViewportSize(PHONE);
    await page.$$eval("details", (all) => all.map((one) => one.setAttribute("open", "")).length);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
    const red = () => page.evaluate(() => +/\d+/.exec(getComputedStyle(document.body).background));
    expect(await red()).toBeGreaterThan(200);
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await red()).toBeLessThan(50);
  });
});

describe.skipIf(!hasBrowser)("the bill's page", () => {
  const missed = { usage: { input: 12_000, cacheRead: 0 } };
  const log = LOGS.pi(makeSteps(50, { 3: missed }, { lines: 50 }));
  const { home, json } = scratchHomes()({
    "<i>log.jsonl": log.replaceAll('"read"', '"<img src=x.png>"'),
  });
  let [result, page, seen] = [];

  beforeAll(async () => {
    result = await json(". --by model --target 20k --target 900k --html bill.html".split(" "));
    ({ page, seen } = await open(join(home, "bill.html")));
  });

  test("plots a smaller bill lower, and more forgotten further right", async () => {
    const [low, high] = result.total.forecast.targets.map(({ cutToHalf }) => cutToHalf);
    const [first, second] = await Promise.all(
      (await page.locator(".point.cutToHalf").all()).map((point) => point.boundingBox()),
    );
    expect(Math.sign(first.y - second.y)).toBe(Math.sign(high.usd - low.usd));
    expect(first.x).toBeGreaterThan(second.x);
    expect(await page.locator(".point").count()).toBe(5);
  });

  test("lists each cache miss, shows names as text, and holds no message", async () => {
    await page.locator("details summary").click();
    expect(await page.locator("details").innerText()).toMatch(/<i>log.jsonl.*Unknown\s+3\s+11k/s);
    expect(await page.locator("#rereads").innerText()).toContain("<img src=x.png>");
    expect(await page.locator("#groups").innerText()).toMatch(/gpt-5.4\s+\$\d\.\d\d\s+50/);
    expect(await page.content()).not.toContain(TASK);
    expect(seen).toEqual({ requests: [page.url().replace(/#.*/, "")], errors: [] });
  });

  test("fits a phone", async () => {
    await page.setViewportSize(PHONE);
    await page.$eval("details", (one) => one.setAttribute("open", ""));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
  });
});
