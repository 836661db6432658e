// The peer: a proxy that only parses each body and serializes it again. It prints its port, and
// answers a GET with the CPU seconds that it has used.
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";

const server = createServer(async (incoming, response) => {
  if (incoming.method === "GET") {
    const { user, system } = process.cpuUsage();
    return response.end(`${(user + system) / 1e6}`);
  }
  const chunks: Buffer[] = [];
  for await (const chunk of incoming) chunks.push(chunk);
  const body = JSON.stringify(JSON.parse(Buffer.concat(chunks).toString()));
  const headers = { "content-type": "application/json", "content-length": Buffer.byteLength(body) };
  request(`${process.argv[2]}${incoming.url}`, { method: "POST", headers }, (reply) => {
    reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers));
  }).end(body);
}).listen(0, "127.0.0.1", () => console.log((server.address() as AddressInfo).port));
