import { testHistories } from "./histories.ts";

testHistories({ folders: 12, repos: 2 });
