import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:http2";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import ts from "typescript";
import { onTestFinished } from "vitest";
import { root } from "../../workspace.mjs";
import { readCodeBlocks } from "./code-blocks.js";
import { write } from "./scratch.js";

/** A request as the strict provider understood it. */
export interface Call {
  raw: Buffer;
  refused?: string;
  messages: { text: string; results: { text: string }[] }[];
}

/** What the scripted model answers. */
export type Script = (call: Call) => { text?: string; calls?: { name: string; input: object }[] };

/** The strict provider, with a scripted model. It closes with the test. */
export async function startProvider(window: number, reply: Script) {
  // By a computed path, because test code has no types for the checks' compiler to follow.
  const { startStrictProvider } = await import(join(root, "tests/provider/strict-provider.ts"));
  const provider = await startStrictProvider({ window, reply });
  onTestFinished(() => provider.close());
  return provider as { url: string; calls: Call[] };
}

/** Writes the first sample under a heading as `recipe.mjs`, and gives its new folder. */
export function writeRecipe(scratch: string, heading: string, page = "docs/recipes.md"): string {
  const lines = readFileSync(join(root, page), "utf8").split("\n");
  const headingLine = lines.indexOf(`## ${heading}`);
  const block = readCodeBlocks(page).find(({ line }) => line > headingLine);
  if (headingLine < 0 || !block) throw new Error(`${page} has no recipe called "${heading}".`);
  const folder = join(scratch, crypto.randomUUID());
  const compilerOptions = { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ES2022 };
  write(join(folder, "recipe.mjs"), ts.transpileModule(block.code, { compilerOptions }).outputText);
  return folder;
}

/** Runs a recipe with made-up keys, no telemetry and `url` as every provider. */
export async function startRecipe(
  heading: string,
  {
    scratch,
    url,
    node = process.execPath,
    variables,
  }: { scratch: string; url: string; node?: string; variables?: Record<string, string> },
) {
  const folder = writeRecipe(scratch, heading);
  mkdirSync(join(folder, "home"));

  const env = {
    PATH: "/usr/bin:/bin",
    HOME: join(folder, "home"),
    PORT: "0",
    OPENAI_BASE_URL: `${url}/v1`,
    ANTHROPIC_BASE_URL: url,
    GOOGLE_GEMINI_BASE_URL: url,
    AWS_ENDPOINT_URL: await relayFromHttp2(url),
    AWS_REGION: "us-east-1",
    ...valued("made-up", "OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY"),
    ...valued("made-up", "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"),
    ...valued("true", "AWS_EC2_METADATA_DISABLED", "MASTRA_TELEMETRY_DISABLED"),
    OPENAI_AGENTS_DISABLE_TRACING: "1",
    ...variables,
  };
  const child = spawn(node, ["recipe.mjs"], { cwd: folder, env, stdio: "pipe" });
  onTestFinished(() => void child.kill());
  let printed = "";
  for (const output of [child.stdout, child.stderr]) output.on("data", (text) => (printed += text));
  const ended = once(child, "close").then(([code]) => ({ code, printed }));
  return { child, folder, ended, printed: () => printed };
}

function valued(value: string, ...names: string[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, value]));
}

/** Bedrock's client speaks only HTTP/2. */
async function relayFromHttp2(url: string): Promise<string> {
  const relay = createServer((asked, answer) => {
    const passed = request(url + asked.url, { method: asked.method }, (reply) => {
      const { connection: _, "transfer-encoding": __, ...headers } = reply.headers;
      reply.pipe(answer.writeHead(reply.statusCode ?? 502, headers));
    });
    asked.pipe(passed);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void relay.close());
  return `http://127.0.0.1:${(relay.address() as AddressInfo).port}`;
}
