export { type Commit, type History, type HistoryRequest, readHistory } from "./history.ts";
