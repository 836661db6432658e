// Providers' wordings, matched against lower-case text. Each `#name` stands for a number.

/** 128000, 128,000, 128.000, 128 000, 128_000, 128k, 1.5M, 1 million or 12.8万. */
const NUMBER =
  "(?:\\d{1,3}(?:[,._'’ \\u00a0\\u202f]\\d{3})+(?!\\d)|\\d+(?:\\.\\d+)?)(?: ?(?:[km]i?b?|thousand|million)\\b| ?万)?";
const SCALES: [RegExp, number][] = [
  [/ki?b$/, 2 ** 10],
  [/mi?b$/, 2 ** 20],
  [/k$|thousand/, 1e3],
  [/万/, 1e4],
  [/m$|million/, 1e6],
];

/** The value of what a `#name` matched. */
export function readNumber(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const scale = SCALES.find(([unit]) => unit.test(text))?.[1];
  // A point before three digits groups them, unless a unit follows, as in "1.048M".
  const digits = (scale ? text : text.replace(/\.(?=\d{3})/g, "")).replace(/[^\d.]/g, "");
  return Math.round(Number(digits) * (scale ?? 1)) || undefined;
}

function wording(source: string): RegExp {
  const number = (_: string, name: string) => `(?<!\\d[,._]?)(?<${name}>${NUMBER})`;
  return new RegExp(source.replace(/#(\w+)/g, number).replaceAll("…", ".{0,200}?"));
}

/**
 * Overflows with figures: the `limit`, the input as `used` or in `chars`, the `output` asked for, or
 * their `total`.
 */
export const SIZED_OVERFLOWS = [
  // Anthropic, also through Bedrock and Vertex
  "too long: #used tokens > #limit",
  "exceed context limit: #used \\+ #output > #limit",
  // OpenAI, and the servers that copy it: DeepSeek, OpenRouter, vLLM
  "maximum context length is #limit…about #total tokens \\(…#output in the output",
  "maximum context length is #limit…requested #total tokens \\(…#output (?:in|for) the completion",
  "maximum context length is #limit…requested #output output tokens…contains (?:at least )?#used input tokens",
  "maximum context length is #limit…requested #output output tokens(?:…contains #chars characters)?",
  "passed (?:#used input tokens|#chars input characters) and requested #output output tokens…context length is only #limit",
  "context length is only #limit",
  "tokens=#output ?cannot be greater than max_model_len=(?:max_total_tokens=)?#limit",
  "too large: #output\\. this model's maximum context length is #limit…has #used input tokens",
  "(?:maximum context length is|configured limit of) #limit…(?:resulted in|requested(?: about)?|request has) #used",
  "(?:prompt|input) \\((?:(?:total )?length )?#used(?: tokens)?\\)…is (?:too long|longer)…(?:length|limit) of #limit",
  "input length \\(#used\\) exceeds…\\(#limit\\)",
  // SGLang and Together
  "context length of #limit tokens…#used tokens from the input messages and #output tokens",
  "input \\(#used tokens\\) is longer than the model's context length \\(#limit",
  // Gemini
  "input token count \\(#used\\) exceeds the maximum number of tokens allowed \\(?#limit",
  "input token count is #used but model only supports up to #limit",
  "input token count exceeds the maximum number of tokens allowed \\(?#limit",
  // xAI, Mistral, Copilot, Moonshot, Cerebras, Fireworks, Cohere, Alibaba
  "maximum prompt length is #limit…contains #used",
  "prompt contains #used tokens…model with #limit maximum context",
  "prompt token count of #used exceeds the limit of #limit",
  "exceeded model token limit: #limit(?: \\(requested: #used)?",
  "current length is #used while limit is #limit",
  "prompt is too long: #used, model maximum context length: #limit",
  "too many tokens…cannot exceed #limit\\W+received #used",
  "range of input length should be \\[1, ?#limit\\]",
  // Text Generation Inference, llama.cpp, LM Studio
  "must be <= #limit\\. given: #used `inputs` tokens and #output",
  "`inputs` must have less than #limit tokens\\. given: #used",
  "\\(#used tokens\\) (?:exceeds the available|is larger than the max) context size \\(#limit",
  "prompt has #used tokens?, but the configured context size is #limit",
  "reached context length of #limit",
  "requested tokens \\(#used\\) exceed context window of #limit",
  "keep the first #used tokens…context length of only #limit",
  "n_keep: #used ?>= ?n_ctx: #limit",
  // Poolside, GitHub Models, Cohere
  "input length #used exceeds the maximum allowed input length of #limit",
  "request body too large for…max size: #limit tokens",
  "tokens exceeds the model's max(?:imum)? of #limit",
  // A plan that has less than the model's window. Kimi says so with a 401.
  "(?:supports? only|only supports?|plan (?:only )?(?:supports|allows|is limited to)).{0,60}? #limit(?: tokens?)?(?: of)? context",
  // LiteLLM's own check
  "max input tokens=#limit, got=#used",
  "maximum context length (?:is |of |\\()#limit",
  "exceed\\w* (?:\\S+ ){0,4}context (?:window|length|size|limit) (?:of |\\()#limit",
].map(wording);

/** OpenAI's and Groq's figures for a rate limit in tokens: the `limit`, and what was `requested`. */
export const ALLOWANCE = wording(
  "(?<!output )tokens per (?:min|hour|day)…limit:? #limit…requested:? #requested",
);

const anyOf = (...sources: string[]) => wording(sources.join("|"));

export const OVERFLOW = anyOf(
  "context[_ ]?(?:length|window|size)[_ ]?(?:has been )?exceed|exceed_context_size|context_?overflow",
  "exceed\\w* (?:\\S+ ){0,4}context (?:window|length|size|limit)",
  "(?:prompt|input|conversation|token length)(?: is|_)? ?too[ _]long|prompt exceeds max length",
  "(?:longer|greater|larger) than the (?:model's |max )?context (?:length|size)|maximum context length",
  "context shift is disabled|max_tokens must be at least 1, got -|model max length exceeded",
  "reduce the length of the messages|too many (?:input |total text )?(?:tokens|bytes)",
  "token limit exceeded|exceeded model token limit|tokens_limit_reached|max_prompt_tokens_exceeded",
  "input token count…exceeds|tokens…exceed max message tokens",
  "exceeds the max(?:imum)? (?:number of )?input token",
  // Zhipu, Baidu, Tencent and others
  "(?:prompt|输入|上下文|请求|消息)[^\\n,，。]{0,12}(?:超长|过长|太长)",
  "(?:超过|超出)[^\\n,，。]{0,12}(?:上下文|最大(?:输入)?长度)|(?:输入|上下文)长度超|上下文[^\\n,，。]{0,8}(?:超[出过限]|溢出)",
);

/** The output limit is above what the model allows, whatever the input. */
export const OUTPUT_RESERVE = anyOf(
  "max_(?:completion_|output_)?tokens`?(?: is too large|: \\d+ > \\d+)",
  "max_(?:completion_|output_)?tokens`? must be less than or equal",
  "(?:valid )?range of max_tokens|maximum tokens you requested exceeds",
  "max_(?:completion_|output_)?tokens…above maximum value",
);

/** Limits on media, by what they are about, with the `limit` where it is given. */
export const MEDIA_LIMITS = Object.entries({
  crowdedImagePixels: ["many-image requests(?:: #limit pixels)?"],
  imagePixels: [
    "image dimensions? exceeds?(?:…size:? #limit pixels)?",
    "image (?:width|height|resolution)…(?:exceeds?|too (?:large|high))",
  ],
  fileBytes: [
    "(?:image|media|document|file) exceeds…(?:bytes > #limit bytes)",
    "(?:image|media|document|file) (?:size )?exceeds (?:size limit: max |the maximum (?:allowed )?(?:size )?of )?#limit(?:(?<=b)| bytes)",
    "(?:image|media) exceeds size limit(?:: max #limit)?",
    "\\bimage (?:\\S+ ){0,3}exceeds?\\b|image (?:is )?too large",
  ],
  pages: ["too much media(?:…> #limit)?", "maximum of #limit pdf pages"],
  images: [
    "too many images(?:…(?:>|max\\w*(?: allowed)?(?: is| of|:)?|up to|limit(?: is| of|:)?) ?#limit)?",
    "\\d images, exceeding the maximum of #limit",
    "maximum number of images(?: \\(#limit)?",
    "(?:at most|up to|maximum of|more than) #limit image(?:s|\\(s\\))",
  ],
} as const).flatMap(([about, sources]) =>
  sources.map((source) => ({ about: about as MediaMeasure, wording: wording(source) })),
);

/**
 * What a limit on media is about: how many images, how many pages and images together, one file's
 * bytes, or an image's longer side, which Anthropic limits further in a request with many.
 */
export type MediaMeasure = "images" | "pages" | "fileBytes" | "imagePixels" | "crowdedImagePixels";

/** Too many bytes, which no count of tokens would show. */
export const PAYLOAD = anyOf(
  "request_too_large|(?:request entity|payload|content|request body) (?:is )?too large",
  "request (?:payload |body )?(?:size )?exceeds the (?:maximum (?:size|allowed number of bytes)|limit)",
  "too many total text bytes|function_payload_too_large|exceeded limit on max bytes",
  "string_above_max_length|array_above_max_length|(?:string|array) too long",
  "total message size…exceeds limit",
);

/** Waiting will not help; paying will. */
export const QUOTA = anyOf(
  "insufficient[_ ](?:quota|balance|credits|funds)|credit balance is too low|more credits",
  "billing[_ ](?:hard[_ ]limit|error|not_active)|payment required|spend(?:ing)? limit",
  "exceeded your current quota|(?:api )?usage limits?\\b|out of credits",
);

/** Limits over time. Their talk of tokens and sizes must not be taken for an overflow. */
export const RATE_LIMIT = anyOf(
  "rate[_ -]?limit|too many requests|throttl|resource[_ ]exhausted|please wait before trying",
  "per[ _-]?(?:min|hour|day)|\\((?:tpm|rpm|tpd|rpd)\\)",
);

/** Gemini words a limit by the minute as it words a spent quota, but says when to come back. */
export const SHORT_WAIT = anyOf("perminute|please retry in \\d");

/** Claude's thinking was signed for another prefix. */
export const STALE_THINKING = anyOf(
  "signature`? in `?(?:redacted_)?thinking|invalid `?data`? in `?redacted_thinking",
  "bound to a different conversation|prefix_(?:binding_)?mismatch",
  "thinking…signature…(?:invalid|not valid|not match|mismatch)|invalid…thinking…signature",
);

export const INVALID_HISTORY = anyOf(
  "no tool (?:output|call) found|without its required|duplicate item found",
  "tool_use`? ids (?:were found without|must be unique)|unexpected `?tool_use_id|tool_result`? block",
  "must be followed by tool messages|role '?tool'? must be a response|tool_call_id…not found",
  "function (?:call|response) turn comes immediately|number of function (?:response|call)",
  "roles must alternate|first message must use|conversation must (?:start|end) with a user",
  "unexpected role|expected last role|expected toolresult blocks|number of toolresult blocks",
  "expected `?thinking`? or|thinking`? blocks…cannot be modified",
  "thought[_ ]signature|reasoning_content…(?:missing|passed back)|missing `?reasoning_content",
  "text content blocks must (?:be non-empty|contain non-whitespace)|must have non-empty content",
  "no user query found|system message must be at the beginning|invalid_tool_results|missingtoolresults",
);
