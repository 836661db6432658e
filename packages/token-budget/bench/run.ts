// Usage: tsx --expose-gc bench/run.ts [DATA_FOLDER]
import { longConversations, NO_DATA, openData } from "../../../scripts/benchmarks/data.js";
import { printTable, share } from "../../../scripts/benchmarks/table.js";
import { GROUPS, HALVES, measureConversation, measureRequests } from "./accuracy.js";
import {
  compareAwkwardInputs,
  compareFirstCounts,
  compareLaterCounts,
  watchMemory,
} from "./speed.js";

const data = openData(process.argv[2]);
if (data) {
  printTable(
    "Counts against the provider's own",
    ["Requests", ...HALVES.flatMap((half) => [`Number, ${half}`, "Median error", "Near"])],
    ["plain", "inline PDF", "media", "hidden"].flatMap((kind) =>
      GROUPS.map((group) => [
        `${group.format}, ${kind}`,
        ...HALVES.flatMap((half) => {
          const { requests, medianError, near } = measureRequests(data, group, kind, half);
          return requests > 0 ? [requests, share(medianError), share(near)] : [0, "", ""];
        }),
      ]),
    ),
  );
  printTable(
    "refactor.anthropic.json, above 20,000 tokens",
    ["", "Steps", "Median error", "Within 5%", "Within 0.5%", "Beyond the margin"],
    [false, true].map((observes) => {
      const { steps, medianError, within, unsafe } = measureConversation(data, { observes });
      const name = observes ? "With observe" : "No usage seen";
      return [name, steps, share(medianError), share(within(0.05)), share(within(0.005)), unsafe];
    }),
  );
  const { messages } = data.json("transcripts/refactor.chat.json");
  const read = (names: string[]) => names.map((name) => data.json(name).messages);
  compareFirstCounts("Coding", read(longConversations(data)));
  for (const domain of ["research", "support", "travel-zh"]) {
    compareFirstCounts(domain, read([1, 2].map((n) => `domains/${domain}-${n}.chat.json`)));
  }
  await compareLaterCounts(messages);
  compareAwkwardInputs(messages);
} else console.log(NO_DATA);
watchMemory();
