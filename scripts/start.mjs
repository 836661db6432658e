import { setUp } from "./set-up.mjs";

setUp({ withChecks: false });

// npm runs scripts from the root, but relative paths mean the folder the user typed them in.
process.chdir(process.env.INIT_CWD ?? process.cwd());
if (process.argv.length === 2) process.argv.push("demo");
await import(new URL("../apps/elbowroom/dist/cli.js", import.meta.url).href);
