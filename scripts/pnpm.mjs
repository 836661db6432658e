import { pnpm } from "./workspace.mjs";

pnpm(process.argv.slice(2));
