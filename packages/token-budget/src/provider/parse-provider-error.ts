import { gatherEvidence } from "./error-evidence.js";
import {
  ALLOWANCE,
  INVALID_HISTORY,
  MEDIA_LIMITS,
  type MediaMeasure,
  OUTPUT_RESERVE,
  OVERFLOW,
  PAYLOAD,
  QUOTA,
  RATE_LIMIT,
  readNumber,
  SHORT_WAIT,
  SIZED_OVERFLOWS,
  STALE_THINKING,
} from "./error-wordings.js";

/** Why a provider refused a request. */
export interface ProviderError {
  /**
   * - `overflow`: the input is too long; shrink it.
   * - `output-reserve`: the input fits, but not with the output asked for; lower either.
   * - `payload`: too many bytes, images or pages.
   * - `invalid-history`: the messages break the provider's rules; repair them.
   * - `rate-limit`, `quota`: wait, or pay. Shrinking would lose history for nothing.
   */
  readonly kind:
    | "overflow"
    | "output-reserve"
    | "payload"
    | "invalid-history"
    | "rate-limit"
    | "quota"
    | "other";
  /** The provider's limit in tokens, where it says. */
  readonly limit?: number;
  /** The input's tokens, without the output asked for, where it says. It may be a lower bound. */
  readonly used?: number;
  /**
   * The `overflow` is of a rate limit: this one request is larger than all that a minute allows, so
   * no wait can help. `used` may then include the output asked for.
   */
  readonly isAllowance?: true;
  /** The `invalid-history` is thinking that was signed for another prefix. Send it without. */
  readonly isStaleThinking?: true;
  /** For a `payload` that is not about the whole request's bytes: what it is about, and the most. */
  readonly media?: { readonly about: MediaMeasure; readonly limit?: number };
}

const CHARS_PER_TOKEN = 4;

/** Reads an SDK's error, a response body, a stream event, a message or `{ status, body }`. */
export function parseProviderError(error: unknown): ProviderError {
  const { text, statuses, limit, used } = gatherEvidence(error);
  const sized = readSizedOverflow(text) ?? readAllowance(text);
  if (sized) return sized;
  if (statuses.has(402) || (QUOTA.test(text) && !SHORT_WAIT.test(text))) return { kind: "quota" };
  if (statuses.has(429) || RATE_LIMIT.test(text)) return { kind: "rate-limit" };
  if (OUTPUT_RESERVE.test(text)) return { kind: "output-reserve" };
  const media = readMediaLimit(text);
  if (media) return { kind: "payload", media };
  if (PAYLOAD.test(text)) return { kind: "payload" };
  if (OVERFLOW.test(text)) return withFigures("overflow", limit, used);
  if (statuses.has(413)) return { kind: "payload" };
  if (STALE_THINKING.test(text)) return { kind: "invalid-history", isStaleThinking: true };
  return { kind: INVALID_HISTORY.test(text) ? "invalid-history" : "other" };
}

function readSizedOverflow(text: string): ProviderError | undefined {
  for (const wording of SIZED_OVERFLOWS) {
    const groups = wording.exec(text)?.groups;
    if (!groups) continue;
    const figure = (name: string) => readNumber(groups[name]);
    const [limit, output, total] = [figure("limit"), figure("output"), figure("total")];
    const used = figure("used") ?? (total && total - (output ?? 0));
    const input = used ?? (figure("chars") ?? 0) / CHARS_PER_TOKEN;
    const inputFits = output && limit && input < limit;
    return withFigures(inputFits ? "output-reserve" : "overflow", limit, used);
  }
  return undefined;
}

function readAllowance(text: string): ProviderError | undefined {
  const groups = ALLOWANCE.exec(text)?.groups;
  const [limit, used = 0] = [readNumber(groups?.limit), readNumber(groups?.requested)];
  return limit && used > limit ? { kind: "overflow", limit, used, isAllowance: true } : undefined;
}

function readMediaLimit(text: string): ProviderError["media"] {
  for (const { about, wording } of MEDIA_LIMITS) {
    const match = wording.exec(text);
    const limit = readNumber(match?.groups?.limit);
    if (match) return { about, ...(limit ? { limit } : {}) };
  }
  return undefined;
}

function withFigures(kind: ProviderError["kind"], limit?: number, used?: number): ProviderError {
  return { kind, ...(limit ? { limit } : {}), ...(used ? { used } : {}) };
}
