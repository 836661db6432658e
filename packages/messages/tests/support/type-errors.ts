import { fileURLToPath } from "node:url";
import ts from "typescript";

/** What the compiler, with the repository's settings, finds wrong in one file. */
export function typeErrors(file: URL): string[] {
  const config = fileURLToPath(new URL("../../../../tsconfig.json", import.meta.url));
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic() {} };
  const { options } = ts.getParsedCommandLineOfConfigFile(config, {}, host);
  const program = ts.createProgram([fileURLToPath(file)], options);
  return program
    .getSemanticDiagnostics(program.getSourceFile(fileURLToPath(file)))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"));
}
