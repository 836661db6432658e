const SECRET_WORD =
  /(?:SECRETS?|TOKEN|PASS(?:WORD|WD|PHRASE)|APIKEY|CREDENTIALS?|_PWD)(?:_|$)|(?:^|_)(?:KEYS?|PASS|PAT|AUTH|AUTHORIZATION|COOKIE|DSN|WEBHOOK|CUSTOM_HEADERS)(?:_|$)/;
/** These say where a secret is, or what it is like. */
const ABOUT_A_SECRET =
  /_(?:FILE|PATH|DIR|SOCK|NAME|TYPE|MODE|METHOD|HOST|DOMAIN|ENDPOINT|USER|USERNAME|TTL|PREFIX|HEADER|ENABLED|PROVIDER|REGION|ALGORITHM|VERSION)$|(?<!WEBHOOK)_UR[LI]$|(?:^|_)PUBLI(?:C|SHABLE)_|^GIT_CONFIG_KEY_/;

/** Whether a variable of this name is likely to hold a secret. */
export function isSecretName(name: string): boolean {
  const capitals = name.toUpperCase();
  return SECRET_WORD.test(capitals) && !ABOUT_A_SECRET.test(capitals);
}

/** Tests a name against names in which `*` stands for any text. */
export function matchNames(names: string[] = []): (name: string) => boolean {
  const sources = names.map((name) => name.replaceAll(".", "\\.").replace(/\*+/g, ".*"));
  const pattern = new RegExp(`^(?:${sources.join("|")})$`);
  return (name) => pattern.test(name);
}
