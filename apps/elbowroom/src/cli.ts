#!/usr/bin/env node
import { handleExits } from "./exit.js";
import { main } from "./main.js";

handleExits();
await main(process.argv.slice(2));
