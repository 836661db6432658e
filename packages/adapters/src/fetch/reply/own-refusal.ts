import type { ElbowroomError, FormatName } from "@elbowroom/messages";

/**
 * A request that we did not send, as the provider would refuse it. An SDK would report an error
 * thrown from `fetch` as a lost connection, and try again.
 */
export function ownRefusal({ code, message }: ElbowroomError, format: FormatName): Response {
  const words = `elbowroom: ${message} The request was not sent, because bestEffort is off (${code}).`;
  const error =
    format === "gemini"
      ? { code: 400, status: "INVALID_ARGUMENT", message: words }
      : { code, type: "invalid_request_error", message: words };
  // Bedrock's clients read the outer message, and the header that names the error.
  const headers = { "x-should-retry": "false", "x-amzn-errortype": "ValidationException" };
  return Response.json({ type: "error", error, message: words }, { status: 400, headers });
}
