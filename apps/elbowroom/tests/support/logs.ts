export * from "../../../../packages/logs/tests/support/logs.js";
