import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";

const WAIT = { timeout: 180_000, interval: 300 };
const CODEX_CONFIG = ".codex/config.toml";

/** Starts an agent on a terminal, as a person would: under `run` with `flags`, or bare. */
export function onTerminal(place, flags, args = []) {
  const env = { ...place.env, LANG: "C.UTF-8", SHELL: "/bin/sh" };
  const socket = ["-S", join(place.home, "../tmux"), "-f", "/dev/null"];
  const tmux = (...words) =>
    execFileSync("tmux", [...socket, ...words], { cwd: place.cwd, env, encoding: "utf8" });
  tmux("new-session", "-d", "-x", "160", "-y", "200", ...place.command(flags, args));
  let isOpen = true;
  function close() {
    if (isOpen) tmux("kill-server");
    isOpen = false;
  }
  onTestFinished(close);
  const screen = () => tmux("capture-pane", "-p", "-S", "-2000");
  return {
    screen,
    close,
    press: (...keys) => tmux("send-keys", ...keys),
    shows: (words) => expect.poll(screen, WAIT).toContain(words),
  };
}

/** Answers Codex's question about hooks, which it then remembers in its own settings. */
export async function approveCodexHooks(place, flags = []) {
  const codex = onTerminal(place, flags);
  await codex.shows("Hooks need review");
  const config = () => readFileSync(join(place.home, CODEX_CONFIG), "utf8");
  // It drops keys that come as the question appears.
  const answer = () => {
    if (codex.screen().includes("› 2. Trust all")) codex.press("Enter");
    else if (codex.screen().includes("Trust all and continue")) codex.press("Down");
    return config();
  };
  await expect.poll(answer, { ...WAIT, interval: 1_000 }).toContain("trusted_hash");
  codex.close();
  place.setFile(CODEX_CONFIG, config());
}
