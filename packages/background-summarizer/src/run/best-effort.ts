import { CannotFitError, InvalidInputError } from "@elbowroom/messages";
import { UnknownModelError } from "@elbowroom/token-budget";
import type { Emit } from "../events.js";
import type { Budgets } from "../limits/budgets.js";
import type { ReadRequest } from "../prepare.js";
import { type Prepared, passThrough } from "../report.js";

/** What to send although `prepare` refused. It throws any error that is not about the request. */
export function despite<Request>(
  error: unknown,
  { conversation, conversationId, budgetKey, emit }: ReadRequest<Request>,
  budgets: Budgets,
): Prepared<Request> {
  const { request, format, messages } = conversation;
  const known = { format, conversationId, messages: messages.length };
  if (error instanceof CannotFitError) {
    emit({ type: "warning", code: error.code, message: error.message });
    const sizes = { messages: 0, used: error.needed, limit: error.limit };
    return passThrough(error.smallestRequest as Request, "cannotFit", { ...known, ...sizes });
  }
  if (error instanceof InvalidInputError) {
    warnUnreadable(error, emit);
    return passThrough(request, "unreadable", known);
  }
  if (!(error instanceof UnknownModelError)) throw error;
  if (budgets.isNews(error.code, budgetKey)) {
    const message = `${error.message} Until then its requests pass through, and its limit is learnt from the first overflow.`;
    emit({ type: "warning", code: error.code, message });
  }
  const { used } = budgets.meterFor(budgetKey).measure(request);
  return passThrough(request, "unknownModel", { ...known, used });
}

export function warnUnreadable({ code, path }: InvalidInputError, emit: Emit): void {
  const message = `The request was sent as it is, because ${path || "it"} cannot be read.`;
  emit({ type: "warning", code, message });
}
