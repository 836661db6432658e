import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The package is built once for the programs that tests start. Under tsx each takes 0.5 s more. */
export const built = (name: string) =>
  fileURLToPath(new URL(`../../node_modules/.cache/tests/${name}`, import.meta.url));

export async function setup() {
  const { build } = await import("tsup");
  const entry = ["src/index.ts", "src/bin.ts"];
  await build({ entry, outDir: built(""), format: "esm", config: false, silent: true });
  writeFileSync(built("package.json"), '{"type":"module"}');
}
