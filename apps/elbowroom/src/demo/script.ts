import { INCIDENT, LETTERS, ORDERS, REFUND, TESTS } from "./written-files.js";

export const TASK =
  "Our tea shop overcharges customers who use a coupon. Fix it, check the fix\n" +
  "on the dev server, and refund them. Never edit orders.log.";

/** Asked at the end, of a line in the very first result. */
export const ASKED_ORDER = 1077;
export const QUESTION = `One more thing: what did order ${ASKED_ORDER} pay?`;

/** One reply of the scripted model. */
export interface ScriptedReply {
  say: string;
  call?: { name: string; input: object };
  /** What a summary that covers this reply says of it. */
  note?: string;
}

/** Yields replies, and gets back the end of each next request: a tool's real result, or the user's turn. */
export type Script<Return = void> = Generator<ScriptedReply, Return, string>;

const PATIENCE_MS = 20_000;
const MAX_WAITS = 3;

/** The whole job. Ids, addresses and sums come from the results, and each result is checked. */
export function* script(): Script {
  const log = yield run("First, what were customers charged?", "cat orders.log");
  yield* awaitOutput(log, /order=1240/);
  yield {
    say: "Now the code that works out a total.",
    call: { name: "read_file", input: { path: "pricing.js" } },
    note: "totalCents in pricing.js takes a coupon's percentage off as cents.",
  };
  yield write("It takes 10 cents off, not 10%. A test should show that.", "test.js", TESTS);
  yield* awaitOutput(yield run("Two of these should fail.", "node test.js"), /4 passed, 2 failed/);
  yield {
    say: "They do. Here is the fix.",
    call: {
      name: "edit_file",
      input: {
        path: "pricing.js",
        old_text: "const discount = COUPONS[coupon] ?? 0;",
        new_text: "const discount = Math.round((goods * (COUPONS[coupon] ?? 0)) / 100);",
      },
    },
    note: "pricing.js is fixed.",
  };
  yield* awaitOutput(yield run("And the tests again.", "node test.js"), /6 passed, 0 failed/);

  const server = yield run("Now the dev server, which never exits.", "node server.js");
  const [address] = yield* awaitOutput(server, /http:\/\/127\.0\.0\.1:\d+/);
  const order = `node get.js '${address}/?sencha=2&coupon=WELCOME10'`;
  const total = yield run("It is still up. Two senchas with a coupon should cost $20.25.", order);
  yield* awaitOutput(total, /"totalCents":2025/);

  yield write("Right. For the refunds, I need to know who paid too much.", "orders.js", ORDERS);
  yield write("Then a script that asks before it moves money.", "refund.js", REFUND);
  const refund = yield run("Let me run it.", "node refund.js");
  const [, sum] = yield* awaitOutput(refund, /Refund (\$[\d.]+)\? \[y\/N\]/);
  const answer = yield {
    say: "Those are the three orders with a coupon, so yes.",
    call: { name: "send_to_terminal", input: { id: idIn(refund), input: "y\n" } },
  };
  yield* awaitOutput(answer, /Refunded 3 orders/, idIn(refund));

  const found = yield {
    say: "The log has left my context. What did order 1122 pay?",
    call: { name: "recall", input: { query: "order=1122" } },
  };
  expectIn(found, /order=1122 /);
  yield write("That agrees with its refund. They deserve a letter, too.", "letters.js", LETTERS);
  yield* awaitOutput(yield run("One for each.", "node letters.js"), /3 letters/);
  yield write("And a note for whoever comes next.", "INCIDENT.md", INCIDENT);
  yield {
    say: "I am done with the server.",
    call: { name: "kill_terminal", input: { id: idIn(server) } },
  };
  const review = "cat -n server.js test.js orders.js refund.js letters.js pricing.js";
  yield* awaitOutput(yield run("A last read of all the code.", review), /goods - discount/);
  const asked = yield {
    say: `Coupons now take their percentage off, and three customers got ${sum} back.`,
  };

  // The log is long gone, so only what the compactor quoted back can answer.
  const [, sku, cents] = expectIn(
    asked,
    new RegExp(`order=${ASKED_ORDER} sku=(\\w+) .*charged=(\\d+)`),
  );
  yield { say: `It paid $${(Number(cents) / 100).toFixed(2)}, for ${sku}.` };
}

function run(say: string, command: string): ScriptedReply {
  return { say, call: { name: "run_in_terminal", input: { command } }, note: `Ran ${command}.` };
}

function write(say: string, path: string, content: string): ScriptedReply {
  return { say, call: { name: "write_file", input: { path, content } }, note: `Wrote ${path}.` };
}

/** On a busy machine a command can move to the background before it has printed anything. */
function* awaitOutput(first: string, wanted: RegExp, knownId?: string): Script<RegExpExecArray> {
  let seen = first;
  for (let waits = 0; waits < MAX_WAITS && !wanted.test(seen); waits++) {
    const input = { id: knownId ?? idIn(first), until: wanted.source, waitMs: PATIENCE_MS };
    seen += yield { say: "Not there yet.", call: { name: "get_terminal_output", input } };
  }
  return expectIn(seen, wanted);
}

function idIn(result: string): string {
  return expectIn(result, /Command (\w+)/)[1] as string;
}

function expectIn(result: string, wanted: RegExp): RegExpExecArray {
  const match = wanted.exec(result);
  if (match) return match;
  throw new Error(`the demo's script expected ${wanted}, and got: ${result.slice(-400)}`);
}
