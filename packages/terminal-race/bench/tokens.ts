// A tool's answer beside the plainest one: the result's own output, which is its head and tail.
import { createTerminal, terminalTools } from "@elbowroom/terminal-race";
import { countText } from "@elbowroom/token-budget";
import { printTable } from "../../../scripts/benchmarks/table.js";

const around = (noise: string) => `${noise}; echo 'ERROR: disk full'; ${noise}`;
const COMMANDS = {
  "3,000 warnings and an error": around("yes 'warning: --legacy is deprecated' | head -n 1500"),
  "18,000 lines and an error": around("seq -f 'compiling module %g' 9000"),
  "`seq 200000`": "seq 200000",
  "100 KB of base64": "head -c 75000 /dev/urandom | base64",
  "`cat /bin/ls`": "cat /bin/ls",
};

export async function measureTokens(): Promise<void> {
  const terminal = createTerminal();
  const [run] = terminalTools(terminal);
  const rows = [];
  for (const [name, command] of Object.entries(COMMANDS)) {
    const describe = (text: string) =>
      countText(text, { model: "gpt-4o" }).toLocaleString("en") +
      (command.includes("ERROR") && !text.includes("ERROR") ? ", without the error" : "");
    const { output } = await terminal.run(command);
    rows.push([name, describe(await run.execute({ command })), describe(output)]);
  }
  await terminal.close();
  printTable("Tokens (o200k) that a model reads", ["", "The tool", "Head and tail"], rows);
}
