import { CannotFitError, InvalidInputError } from "@elbowroom/messages";
import { UnknownModelError } from "@elbowroom/token-budget";
import type { Budgets } from "../limits/budgets.js";
import { isPreview } from "../options.js";
import type { ReadRequest } from "../prepare.js";
import { type Prepared, passThrough } from "../report.js";

/** What to send although `prepare` refused. It throws any error that is not about the request. */
export function fallbackRequest<Request>(
  error: unknown,
  { conversation, conversationId, budgetKey, options, emit }: ReadRequest<Request>,
  budgets: Budgets,
  warn: (code: string, message: string) => void,
): Prepared<Request> {
  const { request, format, messages } = conversation;
  const known = { format, conversationId, messages: messages.length };
  if (error instanceof CannotFitError) {
    warn(error.code, error.message);
    const sizes = { messages: 0, used: error.needed, limit: error.limit };
    return passThrough(error.smallestRequest as Request, "cannotFit", { ...known, ...sizes });
  }
  if (error instanceof InvalidInputError) {
    warn(error.code, unreadableMessage(error));
    return passThrough(request, "unreadable", known);
  }
  if (!(error instanceof UnknownModelError)) throw error;
  if (!isPreview(options) && budgets.isFirstWarning(error.code, budgetKey.model)) {
    const message = `${error.message} Until then its requests pass through, and its limit is learnt from the first overflow.`;
    emit({ type: "warning", code: error.code, message });
  }
  const { used } = budgets.meterFor(budgetKey).measure(request);
  return passThrough(request, "unknownModel", { ...known, used });
}

export function unreadableMessage({ path }: InvalidInputError): string {
  return `The request was sent as it is, because ${path || "it"} cannot be read.`;
}
