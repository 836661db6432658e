import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll } from "vitest";

const executablePath = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);
if (!executablePath) console.warn("Skipping the HTML report's tests: Chromium is not installed.");

export const hasBrowser = Boolean(executablePath);

/** Runs a browser for a suite. Gives a function that opens `url`, and records what the page does. */
export function usePage(url: string) {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath });
  });
  afterAll(() => browser?.close());

  return async (options?) => {
    const page = await browser.newPage(options);
    page.setDefaultTimeout(90_000);
    const seen = { requests: [], errors: [] };
    page.on("request", (request) => seen.requests.push(request.url()));
    page.on("console", (message) => seen.errors.push(message.text()));
    page.on("pageerror", (error) => seen.errors.push(error.message));
    await page.goto(url);
    return { page, seen };
  };
}
