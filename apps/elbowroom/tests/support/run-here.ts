import { vi } from "vitest";
import { main } from "../../src/main.js";
import { type CliOptions, cleanEnv, runCli } from "./run-cli.js";

/**
 * As `runCli`, but in this process, which has the tokenizer and the prices loaded already. It is for
 * commands that start no child and take no signal. One with `input` needs a process of its own.
 */
export async function runHere(args: string[], options: CliOptions = {}) {
  if (options.input !== undefined) return runCli(args, options);
  const output = { stdout: "", stderr: "" };
  const write = (name, text) => {
    output[name] += text;
    return true;
  };
  const spies = [
    vi.spyOn(console, "log").mockImplementation((text) => write("stdout", `${text}\n`)),
    vi.spyOn(console, "error").mockImplementation((text) => write("stderr", `${text}\n`)),
    vi.spyOn(process.stdout, "write").mockImplementation((text) => write("stdout", text)),
    vi.spyOn(process.stderr, "write").mockImplementation((text) => write("stderr", text)),
  ];
  const [cwd, env] = [process.cwd(), cleanEnv(options.env)];
  for (const key in { ...process.env, ...env }) vi.stubEnv(key, env[key]);
  process.chdir(options.cwd ?? cwd);
  try {
    await main(args);
    return { code: process.exitCode ?? 0, ...output };
  } finally {
    process.exitCode = undefined;
    process.chdir(cwd);
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
  }
}
