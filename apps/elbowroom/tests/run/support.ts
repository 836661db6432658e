import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { startCli } from "../support/run-cli.js";

/** A home of the test's own, with a project in it. */
export function homeWith(files: Record<string, string> = {}) {
  const home = mkdtempSync(join(tmpdir(), "run-home-"));
  onTestFinished(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  const cwd = join(home, "project");
  mkdirSync(cwd);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), text);
  }
  return { home, cwd };
}

/** Starts `elbowroom run`. It always has an upstream on loopback, so it can reach no provider. */
export function startRun(
  upstream: { url: string },
  words: string[],
  { place = homeWith(), env = {} } = {},
) {
  const cli = startCli(["run", "--upstream", upstream.url, ...words], {
    cwd: place.cwd,
    env: { HOME: place.home, TMPDIR: place.cwd, ...env },
  });
  onTestFinished(() => void cli.child.kill());
  return cli;
}

export const node = (code: string) => ["--", process.execPath, "--input-type=module", "-e", code];

/** A command that works the scripted agent's job, as a program that knows nothing of us would. */
export const worker = ({ headers = '{ "x-api-key": "made-up" }', saveAs = "history.json" } = {}) =>
  node(`
    import { existsSync, readFileSync, writeFileSync } from "node:fs";
    const file = ${JSON.stringify(saveAs)};
    const task = { role: "user", content: "Carry out job <job-1> one step at a time." };
    const messages = existsSync(file) ? JSON.parse(readFileSync(file)) : [task];
    const tools = [{ name: "work", input_schema: { type: "object" } }];
    for (;;) {
      const body = { model: "claude-haiku-4-5", max_tokens: 200, system: "You are a careful engineer.", tools, messages };
      const url = process.env.ANTHROPIC_BASE_URL + "/v1/messages";
      const reply = await fetch(url, { method: "POST", headers: ${headers}, body: JSON.stringify(body) });
      const { content } = await reply.json();
      const call = content.find(({ type }) => type === "tool_use");
      if (!call) { console.log(content[0].text); break; }
      const result = "Finished step " + call.input.step + " of <job-1>. " + ("Checked part " + call.input.step + ". ").repeat(30);
      messages.push({ role: "assistant", content }, { role: "user", content: [{ type: "tool_result", tool_use_id: call.id, content: result }] });
    }
    writeFileSync(file, JSON.stringify(messages));
  `);
