const CLOUD_PREFIX =
  /^(?:(?:us|eu|apac|au|jp|ca|in|global|us-gov)\.)?(?:anthropic|openai|google|meta|mistral|amazon|cohere|ai21|qwen|xai|zai|minimax|moonshotai|moonshot|nvidia|writer|deepseek)\./;
const ROUTER_PREFIX = /^(?:openai|anthropic|google[-_a-z]*|azure[-_a-z]*|databricks)[:-](?=[a-z])/;
/** Endings that name a release or a route, not another model. */
const RELEASE_SUFFIX =
  /(?:-\d{4}-\d{2}-\d{2}|-\d{8}|-\d{2}-\d{4}|(?<=preview|exp)-\d{2}-\d{2}|-\d{4}|-0\d{2}|-latest|-preview|-exp|-v\d|(?<=-\d)-0|:[a-z]+|\[\w+\])$/;

/** A model's name without its provider, cloud or fine-tuning wrapper, with dots as dashes. */
export function bareName(name: string): string {
  const lower = name.trim().toLowerCase();
  return lower
    .slice(lower.lastIndexOf("/") + 1)
    .replace(ROUTER_PREFIX, "")
    .replace(/^ft:([^:]+).*/, "$1")
    .replace(CLOUD_PREFIX, (prefix) => (prefix.endsWith("deepseek.") ? "deepseek-" : ""))
    .replace(/(?:-v\d+)?:\d+(?::\w+)?$|@default$/, "")
    .replace(/[.@]/g, "-")
    .replace(/^gpt-35/, "gpt-3-5")
    .replace(/^claude-(4(?:-\d)?)-(opus|sonnet|haiku)/, "claude-$2-$1");
}

/** The bare name, then that name with one release suffix after another taken off. */
export function spellings(name: string): string[] {
  let spelling = bareName(name);
  const all = [spelling];
  while (RELEASE_SUFFIX.test(spelling)) {
    spelling = spelling.replace(RELEASE_SUFFIX, "");
    all.push(spelling);
  }
  return all;
}
