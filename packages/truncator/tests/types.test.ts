import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

test("the SDKs' own types go in and come out with no cast", () => {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic() {} };
  const { options } = ts.getParsedCommandLineOfConfigFile(path("../../../tsconfig.json"), {}, host);
  const program = ts.createProgram([path("types.test-d.ts")], options);
  const faults = program.getSemanticDiagnostics(program.getSourceFile(path("types.test-d.ts")));
  expect(
    faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n")),
  ).toEqual([]);
});
