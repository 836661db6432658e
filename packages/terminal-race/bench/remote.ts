// Needs the built package, sshd and bwrap.
import { connectTerminal, createTerminal } from "@elbowroom/terminal-race";
import { ms, printTable, times } from "../../../scripts/benchmarks/table.js";
import { elapsedMs, median } from "../../../scripts/benchmarks/timing.js";
import { bubblewrap, ssh } from "../tests/remote/far-sides.js";

export async function compareRemote(): Promise<void> {
  const rows = [];
  for (const [name, start] of Object.entries({ ssh, bubblewrap })) {
    const { command, stop } = await start();
    const [far, local] = [connectTerminal({ command }), createTerminal()];
    try {
      for (const text of ["echo hello", "ls /"]) {
        const [there, here]: number[][] = [[], []];
        for (let round = 0; round < 300; round++) {
          there.push(await elapsedMs(() => far.run(text)));
          here.push(await elapsedMs(() => local.run(text)));
        }
        const [a, b] = [median(there), median(here)];
        rows.push([`\`${text}\` through ${name}`, ms(a), ms(b), times(a / b)]);
      }
    } finally {
      await Promise.all([far.close(), local.close()]);
      stop();
    }
  }
  printTable("A short command elsewhere", ["", "connectTerminal", "createTerminal", "Ratio"], rows);
}
