// Checkpoint 1: the dungeon. docs/student.md says how to play.
//
// Write each answer between its quotes. Case, spaces, a leading "the" and closing punctuation do not matter.
// Try it: npm run check cp1

// Your course user name. Set it first, then build your dungeon with: npm run dungeon
// Every key makes a different dungeon, so a friend's answers will not fit yours.
export const KEY = "example";

// Answer 1, from the gatehouse: what is today's watchword?
export const WATCHWORD = "tangled biscuit";

// Answer 2, from the crypt: what is the ghost's full name?
export const GHOST = "Mildred Inkblot";

// Answer 3, from the library: which book did the ghost borrow?
export const BOOK = "Sulking for Skeletons";

// Answer 4, from the maze: which three words lead to its heart?
export const INCANTATION = "umpa dazzle whizz";

// Answer 5, from the chasm: what does the troll name your bridge?
export const BRIDGE = "Fiddlesticks Turnip Crossing";

// A bonus, for those who reach the ending: what is the hatchling called?
export const HATCHLING = "Chancellor Pilot";
