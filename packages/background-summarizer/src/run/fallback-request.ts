import { CannotFitError, InvalidInputError } from "@elbowroom/messages";
import { UnknownModelError } from "@elbowroom/token-budget";
import type { ReadRequest } from "../call.js";
import type { RequestMeter } from "../limits/meter.js";
import { type Prepared, passThrough } from "../report.js";

/** What to send although `prepare` refused. It throws any error that is not about the request. */
export function fallbackRequest<Request>(
  error: unknown,
  read: ReadRequest<Request>,
  meter: RequestMeter,
): Prepared<Request> {
  const { conversation, budgetKey, warnOnce } = read;
  const isSent = meter.tryOptions?.bestEffort;
  if (error instanceof CannotFitError) {
    if (isSent) warnOnce(error.code, error.message);
    const smallest = { request: error.smallestRequest as Request, format: conversation.format };
    const sizes = { used: error.needed, limit: error.limit };
    return passThrough({ ...read, conversation: smallest }, "cannotFit", sizes);
  }
  if (error instanceof InvalidInputError) {
    if (isSent) warnOnce(error.code, unreadableMessage(error));
    return passThrough(read, "unreadable");
  }
  if (!(error instanceof UnknownModelError)) throw error;
  const message = `${error.message} Until then its requests pass through, and its limit is learnt from the first overflow.`;
  warnOnce(error.code, message, `${budgetKey.model}`);
  return passThrough(read, "unknownModel", { used: meter.measure(conversation.request).used });
}

export function unreadableMessage({ path }: InvalidInputError): string {
  return `The request was sent as it is, because ${path || "it"} cannot be read.`;
}
