// Made by scripts/fit-framing.ts from the recorded requests of half the conversations.

/** Tokens of framing that providers do not publish. */
export const FRAMING = {
  claude: {
    request: 6,
    message: 1,
    calls: 18,
    argument: 13,
    tool: 0,
    responseSchema: 124,
    thinking: 29,
  },
  gemini: {
    message: 1,
    systemPrompt: 1,
    call: 0,
    tool: 4,
  },
  openAi: {
    reasoningRequest: 2,
    chatCall: 9,
    responsesCall: 7,
    reasoningCall: 15,
    parallelCalls: 16,
    responsesTools: 10,
    responsesReasoningTools: 15,
    chatTools: 12,
    chatReasoningTools: 82,
  },
};
