export { answers, hasKey } from "./answer-rules";
export { hasAuthor, writeupOf } from "./writeup-rules";
export { sheetOf } from "./sheet";
export { showsTyped, transcriptOf } from "./transcript-rules";
