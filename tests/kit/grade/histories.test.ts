import { testHistories } from "./histories.ts";

testHistories({ folders: 10, repos: 1 });
