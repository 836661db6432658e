/** One call and its result, in OpenAI's Chat format. Results average about 1 KB of code. */
export function chatRound(step: number): object[] {
  const id = `call_${step}`;
  const path = `src/part${step}.ts`;
  const call = {
    id,
    type: "function",
    function: { name: "read_file", arguments: JSON.stringify({ path }) },
  };
  const line = (at: number) => `  const value${step}_${at} = compute("${path}", ${at});\n`;
  const content = Array.from({ length: 4 + ((step * 7) % 30) }, (_, at) => line(at)).join("");
  return [
    { role: "assistant", content: `Reading file ${step}.`, tool_calls: [call] },
    { role: "tool", tool_call_id: id, content },
  ];
}

/** A system message, a task, and `rounds` rounds. */
export function chatHistory(rounds: number, task = "Review the project."): object[] {
  return [
    { role: "system", content: "You are a careful coding agent." },
    { role: "user", content: task },
    ...Array.from({ length: rounds }, (_, step) => chatRound(step)).flat(),
  ];
}
