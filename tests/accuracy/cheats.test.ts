import { testCheats } from "../kit/jest/cheats.ts";

testCheats({ slow: true });
