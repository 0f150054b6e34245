export { type GitOptions, safeGit } from "./git";
export { type Commit, type History, type HistoryRequest, readHistory } from "./history";
