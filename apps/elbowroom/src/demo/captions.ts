import type { View } from "../agent/screen/view.js";
import { formatCount } from "../style.js";
import { TASK } from "./script.js";
import { WINDOW } from "./scripted-model.js";

export function showOpening(view: View): void {
  const { bold, dim, magenta, yellow } = view.style;
  view.line(bold(`Elbowroom demo: a coding job in a ${formatCount(WINDOW)}-token window`));
  view.line("The model is scripted. The shell, the tokenizer and the compactor are real.");
  view.line(
    `${dim("A bar is the size of a request.")} ${magenta("◆")} ${dim("and")} ${yellow("▲")} ${dim("are Elbowroom at work.")}`,
  );
  view.line();
  view.line(bold(`> ${TASK.replaceAll("\n", "\n  ")}`));
}

export function showEnding(
  view: View,
  figures: { requestTokens: number[]; recordTokens: number; save: string | undefined },
): void {
  const { requestTokens, recordTokens, save } = figures;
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
  const file = view.clean(save ?? "demo.jsonl");
  const next = [
    ...(save === undefined ? [[`demo --save ${file}`, "keep this conversation"]] : []),
    [`inspect ${file}`, "see where its tokens went"],
    ['agent "your task"', "this loop, with a real model"],
  ];
  for (const [args = "", why = ""] of next)
    view.line(`  ${command} ${args.padEnd(23)} ${dim(`# ${why}`)}`);
}
