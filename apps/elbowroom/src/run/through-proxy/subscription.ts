/** A subscription's terms cover its own agent's calls, so none of ours may be made with its login. */
export function isSubscriptionLogin(headers: Headers): boolean {
  return (
    // Claude's plans, and a Google account.
    /^Bearer (?:sk-ant-oat|ya29\.)/i.test(headers.get("authorization") ?? "") ||
    /\boauth-/.test(headers.get("anthropic-beta") ?? "") ||
    headers.has("chatgpt-account-id") ||
    // GitHub Copilot.
    headers.has("x-initiator") ||
    /oauth/.test(headers.get("x-dashscope-authtype") ?? "")
  );
}
