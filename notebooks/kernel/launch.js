// Jupyter starts this file. It starts tslab's own kernel, once the files beside it have mended what a course runs into.
process.env.FORCE_COLOR = "1";
await import("../../grader/start.js");
await (await import("./start.ts")).start(process.argv[2]);
