import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import type { ReplayResult } from "../../src/replay/result.js";
import { hasBrowser, usePage } from "../support/browser.js";
import { assistant, chatSession, scratchFolder, user } from "../support/recordings.js";
import { runHere } from "../support/run-here.js";

const MARKUP = '</pre></script><img src="x.png"><script>window.ran = 1</script>&amp;';

describe.skipIf(!hasBrowser)("the HTML report", () => {
  const { folder, save } = scratchFolder();
  const url = pathToFileURL(join(folder, "report.html")).href;
  const open = usePage(url);
  let result: ReplayResult;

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
  });

  test("plots every step under the limit, each event, and cost beside the baselines", async () => {
    const { page } = await open();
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
    const { page, seen } = await open();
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
    expect(seen).toEqual({ requests: [url], errors: [] });
  });

  test("opens a look-up from its mark, and shows what was quoted back as text", async () => {
    const { page } = await open();
    const { step, question, text } = result.lookUps.at(-1);
    expect(question).toBe("Where is the zebra?");
    expect(text).toMatch(/^<recalled-messages.*zebra is in Ely.*<\/recalled-messages>$/s);
    await page.locator(".lane.look-up .mark").last().click();
    expect(await page.locator(`#look-up-${step} pre`).innerText()).toBe(text);
    expect(await page.locator("#forgotten").innerText()).toContain("no longer in view");
  });

  test("fits a phone, and follows the colour scheme", async () => {
    const { page } = await open({ viewport: { width: 340, height: 700 } });
    await page.$$eval("details", (all) => all.map((one) => one.setAttribute("open", "")).length);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
    const red = () => page.evaluate(() => +/\d+/.exec(getComputedStyle(document.body).background));
    expect(await red()).toBeGreaterThan(200);
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await red()).toBeLessThan(50);
  });
});
