import { setUp } from "./set-up.mjs";
import { pnpm } from "./workspace.mjs";

setUp();
// Two packages at a time, so that one computes while the other waits for a shell or a server.
pnpm(["exec", "turbo", "run", "test", "--concurrency=2", "--continue", ...process.argv.slice(2)]);
