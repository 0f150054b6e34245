// Model-written programs. Each is laid over the solutions.
export { right } from "./right";
export { wrong } from "./wrong";
