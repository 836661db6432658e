import { execFileSync, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { expect, onTestFinished, vi } from "vitest";
import { CLI, type CliOptions, cleanEnv } from "../../support/run-cli.js";

export const hasTmux = spawnSync("tmux", ["-V"]).status === 0;
if (!hasTmux) console.warn("tmux is not installed, so the tests that need a terminal are skipped.");

const PATIENCE = { timeout: 40_000, interval: 50 };
const quote = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;

/** A shell in a real terminal, on a tmux server of its own that ends with the test. */
export function openTerminal({ cwd, env }: CliOptions) {
  const server = ["-L", `elbowroom-test-${randomUUID()}`, "-f", "/dev/null", "-u"];
  const tmux = (...args: string[]) =>
    execFileSync("tmux", [...server, ...args], {
      cwd,
      env: cleanEnv({ HISTFILE: "/dev/null", ...env }),
      encoding: "utf8",
    });
  tmux("new-session", "-d", "-x", "100", "-y", "40", "env PS1='sh$ ' bash --norc --noprofile");
  onTestFinished(() => void tmux("kill-server"));

  const screen = (...flags: string[]) => tmux("capture-pane", "-p", "-J", "-S", "-", ...flags);
  const lastLine = () => screen().trimEnd().split("\n").at(-1);
  const type = (line: string) => void tmux("send-keys", "-l", "--", `${line}\r`);
  const shellPid = tmux("display-message", "-p", "#{pane_pid}").trim();

  return {
    screen,
    type,
    press: (key: string) => void tmux("send-keys", key),
    /** Types `elbowroom …`. The shell prints the exit code after it. */
    async start(args: string[]) {
      await vi.waitFor(() => expect(lastLine()).toMatch(/\$$/), PATIENCE);
      type(`${[process.execPath, CLI, ...args].map(quote).join(" ")}; echo "[exit $?]"`);
    },
    /** The id of the program that the shell is running. */
    programPid: () => Number(execFileSync("pgrep", ["-P", shellPid], { encoding: "utf8" })),
    shows: (text: string | RegExp) => vi.waitFor(() => expect(screen()).toMatch(text), PATIENCE),
    /** Waits until the cursor stands after this question, and answers it. */
    async answer(question: RegExp, line: string) {
      await vi.waitFor(() => expect(lastLine(), screen()).toMatch(question), PATIENCE);
      type(line);
    },
  };
}
