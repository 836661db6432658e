import type { View } from "../agent/screen/view.js";
import { formatCount } from "../format.js";
import type { Bills } from "./saving.js";
import { ASKED_ORDER } from "./script.js";
import { WINDOW } from "./scripted-model.js";

export function showOpening(view: View): void {
  const { bold, dim, magenta, yellow } = view.style;
  view.line(bold(`Elbowroom demo: a coding job in a ${formatCount(WINDOW)}-token window`));
  view.line("The model is scripted. The shell, the tokenizer and the compactor are real.");
  view.line(
    `${dim("A bar is the size of a request.")} ${magenta("◆")} ${dim("and")} ${yellow("▲")} ${dim("are Elbowroom at work.")}`,
  );
}

export function showUserMessage(view: View, text: string): void {
  view.line();
  view.line(view.style.bold(`> ${text.replaceAll("\n", "\n  ")}`));
}

/** What the request held beside the user's question, cut to the lines that bear on it. */
export function showRecalled(view: View, text: string): void {
  const { dim, magenta } = view.style;
  view.line(magenta("  ◆ Quoted back from what was compacted, with no tool call:"));
  const lines = text.split("\n");
  const at = lines.findIndex((line) => line.includes(`order=${ASKED_ORDER} `));
  const label = lines.slice(0, at).findLast((line) => line.startsWith("[message"));
  for (const line of [label, ...lines.slice(at, at + 1)]) view.line(dim(`    ${line}`));
}

export function showEnding(
  view: View,
  figures: {
    requestTokens: number[];
    recordTokens: number;
    bills: Bills;
    save: string | undefined;
  },
): void {
  const { requestTokens, recordTokens, bills, save } = figures;
  const { bold, dim } = view.style;
  // `npm start` has no `elbowroom` on its PATH.
  const command = process.env.npm_lifecycle_event === "start" ? "npm start --" : "elbowroom";
  view.line();
  view.line(
    bold(
      `A ${formatCount(recordTokens)}-token conversation went through a ${formatCount(WINDOW)}-token window.`,
    ),
  );
  view.line(
    `All ${requestTokens.length} requests were valid and held the task. ` +
      `The largest had ${formatCount(Math.max(...requestTokens))} tokens.`,
  );
  view.line();
  const less = (share: number) => `${Math.round((1 - share) * 100)}% less`;
  view.line(bold(`Its input costs ${less(bills.ours)} than if all of it were sent on every step.`));
  view.line("That is by a replay with no model, at a prompt cache's prices.");
  view.line(`A plain cut, which leaves no notes, costs ${less(bills.plainCut)}.`);
  view.line();
  const file = view.clean(save ?? "demo.jsonl");
  const next = [
    ...(save === undefined ? [[`demo --save ${file}`, "keep this conversation"]] : []),
    [`inspect ${file}`, "see where its tokens went"],
    ["bill", "what a target would save on your agents"],
    ["run -- codex", "your own agent, under Elbowroom"],
    ['agent "your task"', "this loop, with a real model"],
  ];
  for (const [args = "", why = ""] of next)
    view.line(`  ${command} ${args.padEnd(23)} ${dim(`# ${why}`)}`);
}
