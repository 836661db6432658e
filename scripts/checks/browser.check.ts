import { cpSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { build, createServer, type InlineConfig, preview } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { projects, root } from "../workspace.mjs";
import { findProgram } from "./support/run.js";
import { scratchFolder } from "./support/scratch.js";
import { installTarballs, packAll } from "./support/tarballs.js";

const scratch = scratchFolder();
const project = join(scratch, "project");
const loopback = { host: "127.0.0.1", port: 0 };
// Nothing here concerns bundling: the packages must need no setting.
const config: InlineConfig = {
  root: project,
  configFile: false,
  logLevel: "warn",
  server: loopback,
  preview: loopback,
};

test("the portable packages run in Chromium, through Vite's dev server and its build", async ({
  skip,
}) => {
  const executablePath =
    findProgram("chromium", "chromium-browser", "google-chrome") ??
    skip("Chromium is not on the PATH");
  const portable = projects
    .map(({ name }) => name)
    .filter((name) => name !== "elbowroom" && name !== "@elbowroom/terminal-race");
  await installTarballs(project, portable, await packAll(scratch));
  cpSync(join(root, "scripts/checks/browser-page"), project, { recursive: true });

  const dev = await (await createServer(config)).listen();
  onTestFinished(() => dev.close());
  await build({ ...config, logLevel: "error" });
  const built = await preview(config);
  onTestFinished(() => built.close());

  for (const server of [dev, built]) {
    expect(await visit(executablePath, `${server.resolvedUrls?.local[0]}`)).toEqual({
      repaired: [],
      tokens: 4,
      fitsAtFirst: false,
      fitsTruncated: true,
      fitsCompacted: true,
      fitsAsSent: true,
    });
  }
});

/** What the page reports. It rejects if the page throws, or reaches for a Node built-in. */
async function visit(executablePath: string, url: string): Promise<unknown> {
  const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(180_000);
    const failure = new Promise<never>((_, reject) => {
      page.on("pageerror", reject);
      page.on("console", (message) => {
        if (/externalized/.test(message.text())) reject(new Error(message.text()));
      });
    });
    const report = page.goto(url).then(() => page.locator("output").innerText());
    return JSON.parse(await Promise.race([failure, report]));
  } finally {
    await browser.close();
  }
}
