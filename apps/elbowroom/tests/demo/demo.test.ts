import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { hasTmux, openTerminal } from "../agent/support/tmux.js";
import { runCli, startCli } from "../support/run-cli.js";

/** A folder to run in, and an empty one for the demo's temporary files. */
function places() {
  const cwd = mkdtempSync(join(tmpdir(), "elbowroom-demo-test-"));
  const TMPDIR = join(cwd, "tmp");
  mkdirSync(TMPDIR);
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  return { cwd, env: { TMPDIR }, leftovers: () => readdirSync(TMPDIR) };
}

const SCENES = [
  /The model is scripted/,
  /clipped a long result/,
  /Summarizing in the background[\s\S]*█[\s\S]*Background summary ready[\s\S]*applied the summary/,
  /summary failed: 529[\s\S]*Fallback summary ready/,
  /Tea shop listening[\s\S]*runs on in the background[\s\S]*"totalCents":2025/,
  /\[y\/N\][\s\S]*waiting for input[\s\S]*Refunded 3 orders/,
  /order 1077 pay\?[\s\S]*Quoted back[\s\S]*order=1077 sku=sencha[\s\S]*It paid \$21\.95/,
  /All \d+ requests were valid and held the task/,
  /costs [2-9]\d% less than if all of it were sent[\s\S]*A plain cut.* costs \d+% less/,
];

describe("elbowroom demo", () => {
  it("shows every scene in a pipe, in plain text, and saves what inspect reads", async () => {
    const { leftovers, ...where } = places();
    const { code, stdout, stderr } = await runCli(["demo", "--save", "demo.jsonl"], where);
    expect({ code, stderr }, stdout).toEqual({ code: 0, stderr: "" });
    for (const scene of SCENES) expect(stdout).toMatch(scene);
    expect(stdout).not.toMatch(/(?!\n)\p{Cc}/u);
    expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
    expect(leftovers()).toEqual([]);

    const inspected = await runCli(["inspect", "demo.jsonl", "--json"], where);
    expect(JSON.parse(inspected.stdout)).toMatchObject({ format: "openai-chat" });
  });

  it.skipIf(!hasTmux).each([
    ["is in colour", {}, true],
    ["has none with NO_COLOR", { NO_COLOR: "1" }, false],
  ])("in a terminal it %s, and cleans up after Ctrl-C", async (_, more, hasColour) => {
    const { cwd, env, leftovers } = places();
    const terminal = openTerminal({ cwd, env: { ...env, ...more } });
    await terminal.start(["demo"]);
    await terminal.shows("clipped a long result");
    terminal.press("C-c");
    await terminal.shows("[exit 130]");
    expect(terminal.screen("-e").includes(hasColour ? "\x1b[32m█" : "\x1b[")).toBe(hasColour);
    expect(leftovers()).toEqual([]);
  });

  it("ends quietly, and cleans up, when the reader of its pipe leaves", async () => {
    const { leftovers, ...where } = places();
    const { child, output, done } = startCli(["demo"], where);
    await vi.waitFor(() => expect(output.stdout).toContain("read pricing.js"), 60_000);
    await once(child.stdout.destroy(), "close");
    expect(await done).toMatchObject({ code: 0, stderr: "" });
    await vi.waitFor(() => expect(leftovers()).toEqual([]), 30_000);
  });
});
