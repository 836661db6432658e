import type { ProxyCall } from "@elbowroom/proxy";

/** A subscription's terms cover its own agent's calls, so none of ours may be made with its login. */
export function isSubscriptionLogin({ headers, url }: Pick<ProxyCall, "headers" | "url">): boolean {
  const authorization = headers.get("authorization") ?? "";
  return (
    // Claude's plans.
    /^Bearer sk-ant-oat/i.test(authorization) ||
    /\boauth-/.test(headers.get("anthropic-beta") ?? "") ||
    // A Google account. On Vertex the same kind of token is a project's, which pays by the call.
    (/^Bearer ya29\./i.test(authorization) && !url.pathname.includes("/locations/")) ||
    // ChatGPT, through Codex, or signed in at the API itself with a token in place of a key.
    (url.host === "api.openai.com" && /^Bearer (?!sk-)/i.test(authorization)) ||
    headers.has("chatgpt-account-id") ||
    // GitHub Copilot.
    headers.has("x-initiator") ||
    /oauth/.test(headers.get("x-dashscope-authtype") ?? "")
  );
}
