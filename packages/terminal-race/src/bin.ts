#!/usr/bin/env node
import { userInfo } from "node:os";
import manifest from "../package.json" with { type: "json" };
import { attempt } from "./attempt.js";
import { dropHostVariables } from "./remote/host-variables.js";
import { serveTerminal } from "./remote/serve.js";

const USAGE = `elbowroom-terminal ${manifest.version} is the far side of connectTerminal and of --via.
It takes no arguments, and needs plain stdin and stdout: give docker and kubectl -i, and nothing -t.`;

async function main(): Promise<number> {
  if (process.argv.length === 2 && !process.stdin.isTTY) {
    dropHostVariables();
    // A container's user may have no account.
    process.env.HOME ??= attempt(() => userInfo())?.homedir ?? "/";
    if (await serveTerminal(process.stdin, process.stdout)) return 0;
  }
  console.error(USAGE);
  return ["--help", "--version"].includes(process.argv[2] ?? "") ? 0 : 2;
}

void main().then((code) => process.stdout.write("", () => process.exit(code)));
