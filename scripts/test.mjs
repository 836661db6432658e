import { setUp } from "./set-up.mjs";
import { pnpm } from "./workspace.mjs";

setUp();
// One package at a time: each vitest run already uses every core.
pnpm(["exec", "turbo", "run", "test", "--concurrency=1", "--continue", ...process.argv.slice(2)]);
