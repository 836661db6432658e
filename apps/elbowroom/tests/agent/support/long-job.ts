import { type Call, call, type Reply, SUMMARY } from "./workplace.js";

/**
 * A scripted model that writes `count` files, at some length, so that only a summary makes room.
 * It takes its place from the request, as a real model must, so it carries on after a crash.
 */
export function longJob(count: number, detours: Record<number, Reply> = {}) {
  const files = Array.from({ length: count }, (_, at) => `part-${at + 1}.txt`);
  function reply({ stream, messages }: Call): Reply {
    if (!stream) return { text: SUMMARY };
    const last = messages.findLast(({ text }) => /^(Part|Detour) \d+\./.test(text))?.text ?? "";
    const [, kind, number = "0"] = /^(\w+) (\d+)/.exec(last) ?? [];
    const done = Number(number);
    if (kind !== "Detour" && detours[done]) return { ...detours[done], text: `Detour ${done}.` };
    if (done === count) return { text: "All done." };
    const reasons = Array.from(
      { length: 45 },
      (_, at) => `Point ${at} of this part needs some care and thought.`,
    );
    return {
      ...call("write_file", { path: files[done], content: `part ${done + 1}\n` }),
      text: `Part ${done + 1}. ${reasons.join(" ")}`,
    };
  }
  return { files, reply };
}
