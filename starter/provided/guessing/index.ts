export { Dealer } from "./dealer.ts";
export { bad, random } from "./examples.ts";
export { keeperOf } from "./keeper.ts";
export type { Results, SecretKeeper, Strategy } from "./types.ts";
