// Histories in one line: `S U A[a,b] T(a) T(b) A` is a system message, a user's, a reply with two
// calls, their results and a plain reply.

export function chat(script: string, filler = "") {
  return script.split(" ").map((word, at) => {
    const content = `${word[0]}${at}${filler}`;
    const ids = word.slice(2, -1).split(",");
    if (word === "S") return { role: "system", content };
    if (word === "U") return { role: "user", content };
    if (word === "A") return { role: "assistant", content };
    if (word[0] === "T") return { role: "tool", tool_call_id: ids[0], content };
    const tool_calls = ids.map((id) => ({
      id,
      type: "function",
      function: { name: "read_file", arguments: `{"path":"src/${id}.ts"}` },
    }));
    return { role: "assistant", content, tool_calls };
  });
}

export function scriptOf(messages): string {
  const word = ({ role, tool_calls, tool_call_id }) => {
    if (tool_calls) return `A[${tool_calls.map(({ id }) => id)}]`;
    return role === "tool" ? `T(${tool_call_id})` : role[0].toUpperCase();
  };
  return messages.map(word).join(" ");
}

/** `count` alternating user and assistant messages. */
export const alternating = (count: number) =>
  chat(Array.from({ length: count }, (_, at) => "UA"[at % 2]).join(" "));

export const rounds = (count: number) =>
  Array.from({ length: count }, (_, at) => `A[c${at}] T(c${at})`).join(" ");

export const countText = (text: string) => Math.ceil(text.length / 4);

/** A budget that shares no arithmetic with the truncator: it measures the request's JSON. */
export const jsonBudget = (limit: number) => ({
  limit,
  measure: (request) => ({ used: countText(JSON.stringify(request)) }),
});

export function thrownBy(action: () => unknown) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was thrown.");
}
