import {
  AIMessage,
  type BaseMessage,
  HumanMessage,
  SystemMessage,
  ToolMessage,
} from "@langchain/core/messages";

/** An agent's history of about `length` messages: tool rounds, and a user's word now and then. */
export function agentHistory(length: number): BaseMessage[] {
  const messages: BaseMessage[] = [new SystemMessage("You are a careful coding agent.")];
  for (let step = 0; messages.length < length; step++) {
    if (step % 10 === 0)
      messages.push(new HumanMessage(`Now look at part ${step} of the project.`));
    const id = `call_${step}`;
    const call = { id, name: "read_file", args: { path: `src/part${step}.ts` } };
    const content = `export const value${step} = compute(${step});\n`.repeat(2 + (step % 7));
    messages.push(
      new AIMessage({ content: `Reading file ${step}.`, tool_calls: [call] }),
      new ToolMessage({ tool_call_id: id, content }),
    );
  }
  return messages;
}
