// Writes large entries to the folder at argv[2] until it is killed, and reports each.
import { fileStore } from "../../src/file-store.js";

const store = fileStore({ directory: process.argv[2] });
for (let number = 0; ; number++) {
  await store.add(`${process.argv[3]}-${number}`, String(number % 10).repeat(2_000_000));
  process.send(number);
}
