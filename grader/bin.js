#!/usr/bin/env node
// Old versions of Node must get as far as the message, so this file uses no new syntax and imports the rest late.
if (parseInt(process.versions.node, 10) < 26) {
  console.error(`This is Node ${process.version}. Install Node 26 or later from https://nodejs.org, then run: npm ci`);
  process.exit(1);
}
import("./start.js").then(() => import("./cli.ts"));
