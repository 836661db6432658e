// The files that the scripted model writes. They are really written, and really run.

export const TESTS = `import { totalCents } from "./pricing.js";

const cases = [
  { name: "one tea pays shipping", order: { items: { sencha: 1 } }, cents: 1345 },
  { name: "several teas add up", order: { items: { sencha: 2, assam: 1 } }, cents: 3385 },
  { name: "a large order ships free", order: { items: { teapot: 1, sencha: 1 } }, cents: 5650 },
  { name: "an unknown coupon does nothing", order: { items: { assam: 1 }, coupon: "NOPE" }, cents: 1685 },
  { name: "WELCOME10 takes 10% off", order: { items: { sencha: 2 }, coupon: "WELCOME10" }, cents: 2025 },
  { name: "HARVEST25 takes 25% off", order: { items: { teapot: 2 }, coupon: "HARVEST25" }, cents: 7200 },
];

let failures = 0;
for (const { name, order, cents } of cases) {
  const actual = totalCents(order);
  if (actual === cents) continue;
  failures++;
  console.log("FAIL " + name + ": expected " + cents + ", got " + actual);
}
console.log(cases.length - failures + " passed, " + failures + " failed");
process.exitCode = failures > 0 ? 1 : 0;
`;

export const ORDERS = `import { readFileSync } from "node:fs";
import { totalCents } from "./pricing.js";

// Each line of the log is a row of key=value fields.
export function readOrders() {
  const lines = readFileSync("orders.log", "utf8").trim().split("\\n");
  return lines.map((line) => {
    const fields = Object.fromEntries(line.split(" ").map((field) => field.split("=")));
    return {
      id: Number(fields.order),
      items: { [fields.sku]: Number(fields.count) },
      coupon: fields.coupon === "-" ? undefined : fields.coupon,
      chargedCents: Number(fields.charged),
    };
  });
}

// An order is owed whatever it was charged above today's correct total.
export function findOvercharged() {
  return readOrders()
    .map((order) => ({ ...order, owedCents: order.chargedCents - totalCents(order) }))
    .filter((order) => order.owedCents > 0);
}

export function dollars(cents) {
  return "$" + (cents / 100).toFixed(2);
}
`;

export const REFUND = `import { existsSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline/promises";
import { dollars, findOvercharged } from "./orders.js";

if (existsSync("refunds.csv")) {
  console.log("refunds.csv exists, so these refunds were already made.");
  process.exit(1);
}

const orders = findOvercharged();
const owedCents = orders.reduce((sum, order) => sum + order.owedCents, 0);
for (const order of orders) {
  console.log("order " + order.id + " (" + order.coupon + ") is owed " + dollars(order.owedCents));
}

// Money moves only after a yes.
const terminal = createInterface({ input: process.stdin, output: process.stdout });
const answer = await terminal.question("Refund " + dollars(owedCents) + "? [y/N] ");
terminal.close();

if (answer.trim().toLowerCase() === "y") {
  const rows = orders.map((order) => order.id + "," + order.owedCents + "\\n");
  writeFileSync("refunds.csv", "order,cents\\n" + rows.join(""));
  console.log("Refunded " + orders.length + " orders.");
} else {
  console.log("Nothing was refunded.");
}
`;

export const LETTERS = `import { mkdirSync, writeFileSync } from "node:fs";
import { dollars, findOvercharged } from "./orders.js";

function letterFor(order) {
  return [
    "Dear customer,",
    "Your coupon " + order.coupon + " took too little off order " + order.id + ".",
    "We charged " + dollars(order.chargedCents) + ", and have sent " + dollars(order.owedCents) + " back.",
    "We are sorry, and we hope that you enjoy the tea.",
  ].join("\\n");
}

// The letters wait in a folder, so that a person reads them before they go out.
mkdirSync("outbox", { recursive: true });
const orders = findOvercharged();
for (const order of orders) writeFileSync("outbox/" + order.id + ".txt", letterFor(order) + "\\n");
console.log(orders.length + " letters are in outbox/");
`;

export const INCIDENT = `# Coupons took off cents, not a percentage

## What happened

totalCents in pricing.js subtracted a coupon's number as cents. WELCOME10 took 10 cents off an
order, and HARVEST25 took 25. Orders with no coupon were charged correctly, so nobody noticed.

## What was done

- The discount is now that percentage of the goods, rounded to a cent. Shipping is not discounted.
- test.js covers both coupons, an unknown coupon and free shipping.
- refund.js paid the difference back, and recorded it in refunds.csv. It refuses to run twice.
- letters.js wrote an apology for each of those orders.

## What is left for a person

- Read the letters in outbox/, and send them.
- Decide whether free shipping should start before or after the discount. It is before, as it was.
- orders.log still shows what was charged at the time. It was not edited.
`;
