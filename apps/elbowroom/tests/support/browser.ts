import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll } from "vitest";

const executablePath = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);
if (!executablePath) console.warn("Skipping the HTML report's tests: Chromium is not installed.");

export const hasBrowser = Boolean(executablePath);

/** Runs a browser for a test file. Gives a function that opens a file, and records what its page does. */
export function useBrowser() {
  let browser: Browser;
  afterAll(() => browser?.close());

  return async (path: string) => {
    browser ??= await chromium.launch({ executablePath });
    const page = await browser.newPage();
    page.setDefaultTimeout(90_000);
    const seen = { requests: [], errors: [] };
    page.on("request", (request) => seen.requests.push(request.url()));
    page.on("console", (message) => seen.errors.push(message.text()));
    page.on("pageerror", (error) => seen.errors.push(error.message));
    await page.goto(pathToFileURL(path).href);
    return { page, seen };
  };
}
