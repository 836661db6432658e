import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { expect, test } from "vitest";
import { projects, root } from "../workspace.mjs";
import { entryPoints } from "./support/entry-points.js";
import { scratchFolder } from "./support/scratch.js";

const scratch = scratchFolder();
const entries = projects.flatMap((project) =>
  entryPoints(project).map((entry) => ({ ...entry, folder: project.folder })),
);

test.for(entries)("$specifier is as its report says", async ({ folder, base }) => {
  const checkedIn = join(root, folder, "api", `${base}.api.md`);
  const hint = "If the change is meant, run `npm run api:update` and add a changeset";
  await expect(report(join(root, folder), base), hint).toMatchFileSnapshot(checkedIn);
});

function report(projectFolder: string, base: string): string {
  const declarations = join(projectFolder, "dist", `${base}.d.ts`);
  const types = projectFolder.endsWith("proxy") ? ["node"] : [];
  const compilerOptions = { module: "nodenext", target: "esnext", skipLibCheck: true, types };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(projectFolder, "package.json"),
    configObject: {
      projectFolder,
      mainEntryPointFilePath: declarations,
      compiler: { overrideTsconfig: { compilerOptions, files: [declarations] } },
      newlineKind: "lf",
      apiReport: {
        enabled: true,
        reportFileName: base,
        reportFolder: scratch,
        reportTempFolder: join(scratch, "drafts"),
        // A type that a signature uses is a promise too, whether or not it is exported.
        includeForgottenExports: true,
      },
    },
  });
  Extractor.invoke(config, {
    localBuild: true,
    messageCallback(message) {
      message.handled = true;
    },
  });
  return readFileSync(join(scratch, `${base}.api.md`), "utf8");
}
