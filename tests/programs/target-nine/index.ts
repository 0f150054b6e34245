// Model-written programs. Each is laid over the solutions.
export { right } from "./right.ts";
export { wrong } from "./wrong.ts";
