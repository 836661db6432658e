// Random conversations, as steps that `render` writes in any format.
import fc from "fast-check";

export const FORMATS = [
  "openai-chat",
  "openai-responses",
  "anthropic",
  "gemini",
  "bedrock-converse",
  "ai-sdk",
  "ai-sdk-prompt",
  "langchain",
] as const;

const FILLERS = [
  "plain words ",
  "a line\n",
  "😀👩‍👩‍👧",
  "漢字かな",
  '"quoted" \\ {x} ',
  "fooBar_baz ",
];

/** Text of up to `longest` repeats. Most is short, as in real conversations. */
export const filler = (longest: number) =>
  fc
    .tuple(
      fc.constantFrom(...FILLERS),
      fc.oneof({ arbitrary: fc.nat(8), weight: 4 }, fc.nat({ max: longest })),
    )
    .map(([piece, times]) => piece.repeat(times));

const sometimes = fc.nat(5).map((roll) => roll === 0);

export const userSketch = fc.record({
  kind: fc.constant("user"),
  text: filler(20),
  image: sometimes,
});

export const roundSketch = (longest = 400) =>
  fc.record({
    kind: fc.constant("round"),
    text: filler(60),
    reasons: sometimes,
    calls: fc.array(
      fc.record({ input: filler(longest / 2), output: filler(longest), image: sometimes }),
      {
        maxLength: 3,
      },
    ),
  });

export const systemSketch = fc.record({ kind: fc.constant("system"), text: filler(10) });

/** The steps of one sketch. Every text starts with a tag of its own, such as `<u12>`. */
export function stepsOf(sketch, serial: number) {
  const { kind, text } = sketch;
  if (kind !== "round") return [{ ...sketch, text: `<${kind[0]}${serial}> ${text}` }];
  const calls = sketch.calls.map(({ input }, at) => ({
    id: `call_${serial}_${at}`,
    name: ["read_file", "run"][at % 2],
    input: { path: `src/f${serial}.ts`, text: input },
  }));
  return [
    { kind: "reply", text: `<a${serial}> ${text}`, serial, reasons: sketch.reasons, calls },
    ...sketch.calls.map(({ output, image }, at) => ({
      kind: "result",
      id: calls[at].id,
      name: calls[at].name,
      text: `<t${serial}_${at}> ${output}`,
      image,
    })),
  ];
}

/** A history that every format's provider takes: parallel calls, images, mid-list system messages. */
export const soundSteps = fc
  .tuple(
    fc.array(systemSketch, { maxLength: 1 }),
    userSketch,
    fc.array(
      fc.oneof(
        { arbitrary: roundSketch(), weight: 7 },
        { arbitrary: userSketch, weight: 3 },
        systemSketch,
      ),
      { maxLength: 24, size: "max" },
    ),
  )
  .map(([system, task, rest]) => [...system, task, ...rest].flatMap(stepsOf));

const DAMAGES = {
  lose: (steps, at) => steps.toSpliced(at, 1),
  repeat: (steps, at) => (steps[at].kind === "result" ? steps.toSpliced(at, 0, steps[at]) : steps),
  interrupt: (steps, at) =>
    steps.toSpliced(at, 0, { kind: "user", text: `<u-typed${steps.length}-${at}> wait` }),
  stray: (steps, at) =>
    steps.toSpliced(at, 0, { kind: "result", id: "call_gone", name: "gone", text: "stray" }),
  abort: (steps, at) => steps.toSpliced(at, 0, { kind: "reply", text: "", calls: [] }),
  halfCharacter: (steps, at) =>
    steps[at].kind === "result" ? steps.with(at, { ...steps[at], text: "cut \ud83d" }) : steps,
};

/** Breaks a history after its task, as crashes and careless trimming do. */
export function damage(steps, kind: keyof typeof DAMAGES, place: number) {
  const first = steps.findIndex((step) => step.kind === "user") + 1;
  return first < steps.length
    ? DAMAGES[kind](steps, first + (place % (steps.length - first)))
    : steps;
}

export const damages = fc.tuple(fc.constantFrom(...Object.keys(DAMAGES)), fc.nat());

/** Sound and broken histories alike. */
export const anySteps = fc
  .tuple(soundSteps, fc.array(damages, { maxLength: 3 }))
  .map(([steps, all]) => all.reduce((broken, [kind, at]) => damage(broken, kind, at), steps));

/** One user's message, one reply, and so on, with only a leading system message. */
export const alternatingSteps = fc
  .tuple(
    systemSketch,
    fc.array(fc.tuple(userSketch, fc.array(roundSketch(), { maxLength: 4 })), {
      minLength: 1,
      maxLength: 6,
    }),
  )
  .map(([system, turns]) =>
    [
      system,
      ...turns.flatMap(([user, rounds]) => [
        user,
        ...rounds.filter(({ calls }) => calls.length > 0),
        { kind: "round", text: "Done.", calls: [] },
      ]),
    ]
      .slice(0, -1)
      .flatMap(stepsOf),
  );

/** `RUNS=5000 vitest` searches longer. */
export const runs = (usual: number) => ({
  seed: 20261225,
  numRuns: Number(process.env.RUNS ?? usual),
});

export function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    for (const child of Object.values(Object.freeze(value))) deepFreeze(child);
  }
  return value;
}
