export { Dealer } from "./dealer";
export { bad, random } from "./examples";
export { keeperOf } from "./keeper";
export type { Results, SecretKeeper, Strategy } from "./types";
