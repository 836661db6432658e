#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { UsageError } from "./usage-error.js";

const program = new Command("elbowroom")
  .description("Keeps a long-running LLM agent working.")
  .version(manifest.version)
  .exitOverride();

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (error instanceof UsageError) {
    console.error(`elbowroom: ${error.message}`);
    process.exitCode = 2;
  } else throw error;
}
