// Colours and cursor moves, a window's title, and the short codes. No part of a code can be read in two ways, so any
// text takes linear time, which is not so of Node's stripVTControlCharacters.
// eslint-disable-next-line no-control-regex
const CODE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*\x07?|[ -/]*[0-~])/g;

/** What a recorded terminal session says, without its escape codes. */
export const withoutTerminalCodes = (text: string): string => text.replace(CODE, "");
