import { fileURLToPath } from "node:url";
import ts from "typescript";

/** A program of these files, with the repository's settings. */
export function compile(...files: URL[]): ts.Program {
  const config = fileURLToPath(new URL("../../../../tsconfig.json", import.meta.url));
  const reader = { ...ts.sys, onUnRecoverableConfigFileDiagnostic() {} };
  const { options } = ts.getParsedCommandLineOfConfigFile(config, {}, reader);
  const host = ts.createCompilerHost(options);
  // The SDKs' declarations are mostly comments.
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  return ts.createProgram(
    files.map((file) => fileURLToPath(file)),
    options,
    host,
  );
}

/** What the compiler finds wrong in one file. */
export function typeErrors(file: URL, program = compile(file)): string[] {
  return program
    .getSemanticDiagnostics(program.getSourceFile(fileURLToPath(file)))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"));
}
