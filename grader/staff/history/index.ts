export { type GitOptions, safeGit } from "../../student/git";
export { type Commit, type History, type HistoryRequest, readHistory } from "./history";
