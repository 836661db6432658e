// `npm run check` runs every file in checks/, and `npm run check -- docs api` only those named.
import { setUp } from "./set-up.mjs";
import { pnpm } from "./workspace.mjs";

setUp();
const args = process.argv.slice(2).map((arg) => (/^[a-z]+$/.test(arg) ? `${arg}.check.ts` : arg));
pnpm(["exec", "vitest", "run", "--root=scripts/checks", ...args]);
