// What `compactingFetch` costs on a large body, beside the parse that any reader of it must pay.
import { randomBytes } from "node:crypto";
import { compactingFetch } from "@elbowroom/adapters/fetch";
import { megabytes, ms, printTable, times } from "../../../scripts/benchmarks/table.js";
import { compare } from "../../../scripts/benchmarks/timing.js";

const round = (id: string, name: string, input: object, content: string) => [
  {
    role: "assistant",
    tool_calls: [{ id, type: "function", function: { name, arguments: JSON.stringify(input) } }],
  },
  { role: "tool", tool_call_id: id, content },
];
const reads = (count: number) =>
  Array.from({ length: count }, (_, at) =>
    round(`read_${at}`, "read", { at }, `line ${at} of "it"\n`.repeat(190)),
  ).flat();
const recalls = Array.from({ length: 30 }, (_, at) =>
  round(`recall_${at}`, "recall", { query: `line ${at}` }, "[elbowroom:recall]"),
).flat();

const HISTORIES = {
  "One base64 result": round("shot", "read", {}, randomBytes(15e6).toString("base64")),
  "10,000 messages": reads(5_000),
  "1,000 messages and 30 old recalls": [...reads(500), ...recalls],
};

const rows = [];
for (const [name, history] of Object.entries(HISTORIES)) {
  const messages = [{ role: "user", content: "Read it all." }, ...history];
  const body = Buffer.from(JSON.stringify({ model: "gpt-5", messages }));
  const make = () =>
    compactingFetch({
      summarize: "extractive",
      onEvent() {},
      fetch: async () => Response.json({}),
    });
  // A closed adapter still reads the body and opens the reply, and leaves out only the compactor.
  const [alone, whole] = [make(), make()];
  await alone.close();
  const sides = [alone, whole].map(
    (fetch) => () => fetch("http://127.0.0.1/v1/chat/completions", { method: "POST", body }),
  );
  const [parse = 0, own = 0, steady = 0] = await compare(
    [() => JSON.parse(`${body}`), ...sides],
    5,
  );
  rows.push([name, megabytes(body.length), ms(parse), times(own / parse), times(steady / parse)]);
}
printTable(
  "CPU time of a repeated call through `compactingFetch`, on generated bodies",
  ["Body", "Size", "Decode and parse", "The adapter alone", "With the compactor"],
  rows,
);
