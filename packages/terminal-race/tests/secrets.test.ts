import { generateKeyPairSync } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isRemote, open, openTools } from "./support/terminal.js";

/** Made up, and put together here so that no scanner takes this file for a leak. */
const random = (length: number) => "k9Zq4Tb7Xw2Lm8Rv5Nc3".repeat(9).slice(0, length);
const CREDENTIALS = {
  OPENAI_API_KEY: `sk-a${random(30)}`,
  AWS_SECRET_ACCESS_KEY: `/b+${random(37)}`,
  GITHUB_TOKEN: `c${random(20)}`,
  AZURE_OPENAI_KEY: "0123456789abcdef0123456789abcdef",
  MYSQL_PWD: "$Ecret(1",
  ADMIN_PASS: "topsecret",
  PGPASSWORD: "hunter2",
  npm_config__authToken: `d${random(20)}`,
  CLIENT_SECRET: 'it\'s a "pass" $phrase',
};

test("commands have their credentials, and no result, event or saved file shows one", async () => {
  const url = "postgres://app:pw-4-the-db@db/app";
  const { terminal } = open({ env: { ...CREDENTIALS, DATABASE_URL: url }, maxOutputChars: 500 });
  let heard = "";
  terminal.on("output", ({ text }) => (heard += text));
  const values = Object.keys(CREDENTIALS).map((name) => `"$${name}"`);
  const { outputFile } = await terminal.run(`env; export -p; echo ${values.join(" ")}; seq 200`);
  const saved = readFileSync(outputFile, "utf8");
  for (const value of [...Object.values(CREDENTIALS), "pw-4-the-db", "phrase"]) {
    expect(saved + heard).not.toContain(value);
  }
  expect(saved).toContain("DATABASE_URL=postgres://app:[hidden:DATABASE_URL]@db/app\n");
  expect((await terminal.run("echo ${#GITHUB_TOKEN} $GITHUB_TOKEN")).output).toBe(
    "21 [hidden:GITHUB_TOKEN]\n",
  );
});

test("reveal shows a secret by its name, whatever its shape", async () => {
  const env = { ...CREDENTIALS, GITHUB_TOKEN: `ghp_${random(36)}` };
  const { output } = open({ env, reveal: ["GITHUB_TOKEN", "AWS_*"] });
  expect(await output("echo $GITHUB_TOKEN $AWS_SECRET_ACCESS_KEY $PGPASSWORD")).toBe(
    `${env.GITHUB_TOKEN} ${env.AWS_SECRET_ACCESS_KEY} [hidden:PGPASSWORD]\n`,
  );
});

test("a secret that is only in .env, or that a command exports, is hidden bare", async () => {
  const { output, folder } = open();
  await output("true");
  writeFileSync(join(folder, ".env"), `\ufeffMAIL_KEY="e${random(9)}"\r\nPORT=8080\r\n`);
  expect(await output("cut -d= -f2 .env")).toBe('"[hidden:MAIL_KEY]"\n8080\n');
  await output(`export LATE_TOKEN=$(echo f${random(9)})`);
  expect(await output("echo $LATE_TOKEN")).toBe("[hidden:LATE_TOKEN]\n");
});

test.for([
  ["remote: %", `ghp_${random(36)}`],
  ["using %.", `sk-ant-api03-${random(93)}AA`],
  ["gitlab %", `glpat-${random(8)}-${random(11)}`],
  ["post to %", `https://hooks.slack.com/services/T01/B02/${random(24)}`],
  ['{"apiKey": "%"}', random(32)],
  ["aws_secret_access_key = %", random(40)],
  ["> Authorization: Bearer %", random(40)],
  ["redis://:%@cache:6379", "p@ss"],
  ["api/.env:3:DB_PASSWORD=%", "postgres"],
  ["      - DB_PASSWORD=%", "postgres"],
])("%j is known by its look", async ([line, secret]) => {
  const shown = await open().output(`echo '${line.replace("%", secret)}'`);
  expect(shown.replace(/\[hidden:\w+\]/, "%")).toBe(`${line}\n`);
});

test("code, settings and ordinary words are left as they are", async () => {
  const text = [
    'API_KEY=os.environ["API_KEY"]',
    'const TOKEN_KEY = "auth_token_storage_v2";',
    "MAX_TOKENS=100000 USE_AUTH=true",
    "export GITHUB_TOKEN=$(gh auth token)",
    "SSH_KEY=/home/me/.ssh/id_ed25519",
    "password: hashPasswordWithSalt2(input),",
    `{"nextPageToken": "${random(30)}", "key": "550e8400-e29b-41d4-a716-446655440000"}`,
    "commit 3f786850e387550fdab836ed7e6dc881de23001b",
    "postgres://user:${PASSWORD}@host and postgres is up on http://localhost:80/@me",
  ].join("\n");
  const { output, folder } = open({ env: { POSTGRES_PASSWORD: "postgres" } });
  writeFileSync(join(folder, "text"), text);
  expect(await output("cat text")).toBe(text);
});

test("wherever in the output a secret falls, none of it is saved", async () => {
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 1024 });
  const pem = privateKey.export({ type: "pkcs8", format: "pem" }).toString();
  const { terminal, folder } = open({ env: CREDENTIALS, maxOutputChars: 10 });
  const secret = fc.constantFrom(`\n${pem}`, CREDENTIALS.CLIENT_SECRET, `ghp_${random(36)}`);
  const lead = fc.oneof(
    fc.integer({ min: 65_490, max: 65_540 }).map((length) => " ".repeat(length)),
    fc.nat(120).map((lines) => "\n".repeat(lines)),
  );
  const property = fc.asyncProperty(lead, secret, fc.nat(60), async (before, value, after) => {
    // Saving the cursor makes the screen take in what stands before it.
    const cut = `${value.slice(0, 15)}\x1b7${value.slice(15)}`;
    writeFileSync(join(folder, "text"), `${before} ${cut} ${"\n".repeat(after)}`);
    const saved = readFileSync((await terminal.run("cat text")).outputFile, "utf8");
    expect(saved.replace(/\[hidden:\w+\]|-----.*-----|\s/g, "")).toBe("");
  });
  await fc.assert(property, { seed: 27, numRuns: 60 });
});

test("a model cannot copy a placeholder into a command or its input", async () => {
  const { run, send } = openTools();
  expect(await run("echo 'KEY=[hidden:KEY]' > .env")).toMatch(/^Error: .*nothing was done/);
  expect(await send({ id: "t1", input: "[hidden:KEY]" })).toMatch(/^Error: .*nothing was done/);
  expect(await run("ls -A; echo '[hidden] {}'")).toBe("[hidden] {}\n[Exit code 0.]");
});

test.skipIf(isRemote)(
  "withhold takes names and patterns, and refuses what is neither",
  async () => {
    expect(await open({ withhold: ["HO*E"] }).output("echo ${HOME-none}")).toBe("none\n");
    expect(() => open({ withhold: ["A,B"] })).toThrow(/options.withhold/);
  },
);
