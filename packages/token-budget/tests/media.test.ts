import { deflateSync } from "node:zlib";
import { countText, countTokens, measureMedia } from "@elbowroom/token-budget";
import fc from "fast-check";
import { PDFDocument } from "pdf-lib";
import { expect, test } from "vitest";
import { runs } from "../../messages/tests/support/histories.js";
import { PNG } from "../../messages/tests/support/render.js";

const user = (content) => ({ role: "user", content });
const total = (request, model) => countTokens(request, { model }).total;
const base64 = (bytes) => Buffer.from(bytes).toString("base64");
const measurePdf = (data) => measureMedia({ kind: "media", medium: "document", data });

/** A megabyte whose header says that it is a PNG of this size. */
function png(width, height) {
  const file = Buffer.concat([Buffer.from(PNG, "base64"), Buffer.alloc(2 ** 20)]);
  file.writeUInt32BE(width, 16);
  file.writeUInt32BE(height, 20);
  return file;
}

const LINE = "Invoice 2041 lists the parts (bolts, hinges) that were shipped in March.";

async function pdf(pages, linesPerPage, options = {}) {
  const document = await PDFDocument.create();
  for (let at = 0; at < pages; at++) {
    document.addPage().drawText(`${LINE}\n`.repeat(linesPerPage), { y: 800, size: 9 });
  }
  return document.save(options);
}

test("an image costs what its dimensions do, whatever its bytes", () => {
  const openai = (file, detail?) => {
    const url = `data:image/png;base64,${base64(file)}`;
    return total([user([{ type: "image_url", image_url: { url, detail } }])], "gpt-4o");
  };
  const framing = total([user("")], "gpt-4o");
  expect(openai(png(1024, 1024)) - framing).toBe(765);
  expect(openai(png(2048, 4096)) - framing).toBe(1105);
  expect(openai(png(2048, 4096), "low") - framing).toBe(85);
  const source = { type: "base64", media_type: "image/png", data: base64(png(1000, 1000)) };
  expect(total([user([{ type: "image", source }])], "claude-opus-4-5")).toBeCloseTo(1334, -2);
});

test("a file measures the same as bytes, as base64 and as a data URL", () => {
  const file = png(3000, 200);
  for (const data of [file, base64(file), `data:image/png;base64,${base64(file)}`]) {
    const size = measureMedia({ kind: "media", medium: "image", data });
    expect(size).toEqual({ bytes: file.length, width: 3000, height: 200 });
  }
  expect(measureMedia({ kind: "media", medium: "image", reference: "f_1" })).toEqual({ bytes: 0 });
});

test.for([true, false])("a PDF's pages are found, with object streams: %s", async (packed) => {
  const file = await pdf(120, 1, { useObjectStreams: packed });
  expect(Buffer.from(file).includes("/Pages")).toBe(!packed);
  expect(measurePdf(file)).toEqual({ bytes: file.length, pages: 120 });
  expect(measurePdf(base64(file)).pages).toBe(120);
});

test("a PDF that was edited by appending has the pages of its last edit", async () => {
  const file = await pdf(9, 1, { useObjectStreams: false });
  const edit = "1 0 obj\n<< /Type /Pages /Kids [4 0 R 6 0 R] /Count 2 >>\nendobj\n";
  expect(measurePdf(Buffer.concat([file, Buffer.from(edit)])).pages).toBe(2);
});

test.for([
  ["claude-sonnet-4-5", 1_590, true],
  ["gpt-4o", 220, true],
  ["gemini-2.5-pro", 258, false],
])("for %s a PDF's page costs %i tokens, and its text: %s", async ([model, perPage, hasText]) => {
  const cost = async (lines) => {
    const file = { file_data: `data:application/pdf;base64,${base64(await pdf(50, lines))}` };
    return total([user([{ type: "file", file }])], model);
  };
  const blank = await cost(0);
  expect(blank / 50).toBeCloseTo(perPage, 0);
  const text = ((await cost(30)) - blank) / countText(`${LINE}\n`.repeat(50 * 30), { model });
  expect(text).toBeGreaterThanOrEqual(hasText ? 0.9 : 0);
  expect(text).toBeLessThanOrEqual(hasText ? 1.5 : 0);
});

test("a damaged PDF is measured without an error", async () => {
  const file = await pdf(3, 5);
  const place = fc.nat(file.length - 1);
  const property = fc.property(place, place, fc.nat(255), (end, at, byte) => {
    const { bytes, pages = 1 } = measurePdf(file.with(at, byte).subarray(0, end));
    return bytes === end && Number.isInteger(pages) && pages > 0;
  });
  fc.assert(property, runs(200));
});

test("no more than a bounded part of a PDF is inflated", () => {
  const packed = (content) =>
    Buffer.concat([
      Buffer.from("1 0 obj <</Type/ObjStm/Filter/FlateDecode/First 4>> stream\n"),
      deflateSync(content),
      Buffer.from("\nendstream endobj\n"),
    ]);
  const [header, root] = [Buffer.from("%PDF-1.7\n"), packed("2 0 <</Type/Pages/Count 7>>")];
  expect(measurePdf(Buffer.concat([header, root])).pages).toBe(7);
  const bomb = packed(Buffer.alloc(20 << 20));
  expect(measurePdf(Buffer.concat([header, bomb, root])).pages).toBeUndefined();
});
