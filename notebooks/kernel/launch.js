// Jupyter starts this file, which starts tslab's kernel with the changes that are made in the files beside it.
// A terminal's colours are hard to read on a notebook's white page.
process.env.FORCE_COLOR = "0";
await import("../../grader/start.js");
await (await import("./start.ts")).start(process.argv[2]);
