import type { Maker } from "../models.js";

/** The call ids that are accepted, by whose model is asked. Where there is no pattern, any is. */
export type CallIds = { readonly [Whose in Maker]?: RegExp };

export const CLAUDE_ID = /^[\w-]+$/;
export const RESPONSES_ID = /^.{0,64}$/s;

/** A framework does not say which of OpenAI's APIs it calls, so it gets the wider limit. */
export const FRAMEWORK_IDS: CallIds = { claude: CLAUDE_ID, openai: RESPONSES_ID };
