import { check, checkOptions, checkType } from "@elbowroom/messages/internal";
import { clipToFit } from "./fit/clip-to-fit.js";
import { applyCut, type CutRequest, isVerbatim } from "./fit/cut.js";
import { estimateBySpans } from "./fit/estimate.js";
import { deepen, type Fits, planCut } from "./fit/plan.js";
import { type CutReport, cannotFit, reportCut } from "./fit/report.js";
import {
  type CutOptions,
  type DividedHistory,
  keptForLateResults,
  readHistory,
} from "./history.js";
import { type Measure, prepareMeasure, type Size } from "./size/measure.js";

/** Options of `truncateToFit`: a size, and how to cut. */
export type TruncateOptions<Request = unknown> = Size<Request> &
  CutOptions<Request> & {
    /**
     * Cut down to this share of the limit, and at the same place on later calls until the request
     * is full again, so that the provider's cache holds. The default, 1, keeps as much as fits.
     */
    readonly targetRatio?: number | undefined;
    /** Whether the first user message stays. Default: true. */
    readonly keepTask?: boolean | undefined;
    /** Called once, if the request was changed, with what became of each message. */
    readonly onCut?: ((report: CutReport) => void) | undefined;
  };

/**
 * Makes a request fit. Old images go first, then the oldest rounds, and if the newest round alone
 * is too big it is clipped. System messages, pins, the task and the latest user message stay.
 * Of system messages that repeat each other exactly, the latest stays.
 * A valid request that fits is returned as it is.
 *
 * @throws `CannotFitError` if what must stay is over the limit.
 */
export function truncateToFit<Request>(
  request: Request,
  options: TruncateOptions<NoInfer<Request>>,
): Request {
  checkOptions(options);
  const { targetRatio = 1, keepTask = true, onCut } = options;
  const isShare = typeof targetRatio === "number" && targetRatio > 0 && targetRatio <= 1;
  check(isShare, "targetRatio", "a number above 0 and at most 1", targetRatio);
  checkType("keepTask", keepTask, "boolean");
  checkType("onCut", onCut, "function");
  const measureFor = prepareMeasure(options);

  const history = readHistory(request, options, { keepTask, keepRepeats: false });
  if (!history) return request;
  const measure = measureFor(history.conversation);
  const result = fit(history, measure, targetRatio, keepTask);
  if (result.request !== request) onCut?.(reportCut(history, result, measure));
  return result.request;
}

function fit<Request>(
  history: DividedHistory<Request>,
  measure: Measure<Request>,
  targetRatio: number,
  keepTask: boolean,
): CutRequest<Request> {
  const { limit, sizeOf, countText } = measure;
  const end = history.spans.length;
  const exact: Fits = (cut, upTo, maxTokens) =>
    sizeOf(applyCut(history, cut, upTo).request) <= maxTokens;
  const fits = countText ? estimateBySpans(history, countText) : exact;
  const planning = { history, fits, limit, target: limit * targetRatio, keepTask };

  const planned = planCut(planning);
  let result = applyCut(history, planned, end);
  // The estimate is exact for messages that are not rewritten, which saves counting them again.
  const isPlain =
    isVerbatim(history, result) &&
    keptForLateResults(history, planned.from, planned.before).length === 0;
  const isSure = countText && isPlain && fits(planned, end, limit);
  if (isSure || sizeOf(result.request) <= limit) return result;

  // The estimate was low, or the newest round is too big.
  const deepest = deepen({ ...planning, fits: exact }, planned, end);
  result = applyCut(history, deepest, end);
  if (sizeOf(result.request) <= limit) return result;

  result = clipToFit(history, deepest, measure);
  if (sizeOf(result.request) <= limit) return result;
  throw cannotFit(history, result, measure);
}
