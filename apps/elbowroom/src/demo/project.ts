import { writeFileSync } from "node:fs";
import { join } from "node:path";

const PRICING = `export const CATALOG = {
  sencha: { name: "Sencha, 100 g", cents: 850 },
  assam: { name: "Assam, 250 g", cents: 1190 },
  oolong: { name: "Oolong, 100 g", cents: 1425 },
  teapot: { name: "Iron teapot", cents: 4800 },
};

export const COUPONS = { WELCOME10: 10, HARVEST25: 25 };

const SHIPPING_CENTS = 495;
const FREE_SHIPPING_FROM_CENTS = 5000;

// A coupon takes its percentage off the goods. Shipping is added afterwards.
export function totalCents({ items, coupon }) {
  let goods = 0;
  for (const [sku, count] of Object.entries(items)) goods += CATALOG[sku].cents * count;
  const discount = COUPONS[coupon] ?? 0;
  const shipping = goods >= FREE_SHIPPING_FROM_CENTS ? 0 : SHIPPING_CENTS;
  return goods - discount + shipping;
}
`;

const SERVER = `import { createServer } from "node:http";
import { totalCents } from "./pricing.js";

const server = createServer((request, response) => {
  const { coupon, ...items } = Object.fromEntries(new URL(request.url, "http://shop").searchParams);
  response.setHeader("connection", "close");
  response.end(JSON.stringify({ items, coupon, totalCents: totalCents({ items, coupon }) }));
});
server.listen(0, "127.0.0.1", () => {
  console.log("Tea shop listening on http://127.0.0.1:" + server.address().port);
});
`;

const GET = `import { get } from "node:http";

get(process.argv[2], async (response) => {
  let body = "";
  for await (const chunk of response) body += chunk;
  console.log(response.statusCode + " " + body);
});
`;

const CATALOG_CENTS = { sencha: 850, assam: 1190, oolong: 1425, teapot: 4800 };
const ORDER_COUNT = 240;
const COUPON_ORDERS = new Map([
  [17, "WELCOME10"],
  [121, "HARVEST25"],
  [238, "WELCOME10"],
]);

/** A month of orders, charged as the faulty code would have charged them. */
function ordersLog(): string {
  const goods = Object.entries(CATALOG_CENTS);
  return Array.from({ length: ORDER_COUNT }, (_, at) => {
    const [sku, cents] = goods[(at * 7) % goods.length] as [string, number];
    const count = 1 + (at % 3);
    const coupon = COUPON_ORDERS.get(at);
    const charged =
      cents * count - Number(coupon?.slice(-2) ?? 0) + (cents * count >= 5000 ? 0 : 495);
    return `order=${1001 + at} sku=${sku} count=${count} coupon=${coupon ?? "-"} charged=${charged}\n`;
  }).join("");
}

/** Writes the small shop, with one real fault in it, that the demo's agent works on. */
export function writeProject(folder: string): void {
  const files = {
    "package.json": `${JSON.stringify({ name: "tea-shop", type: "module" })}\n`,
    "pricing.js": PRICING,
    "server.js": SERVER,
    "get.js": GET,
    "orders.log": ordersLog(),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}
