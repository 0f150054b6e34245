import { testCheats } from "./cheats.ts";

testCheats({ slow: false });
