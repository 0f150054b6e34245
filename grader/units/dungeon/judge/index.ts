export { answers, hasKey } from "./answer-rules.ts";
export { hasAuthor, writeupOf } from "./writeup-rules.ts";
export { sheetOf } from "./sheet.ts";
export { showsTyped, transcriptOf } from "./transcript-rules.ts";
