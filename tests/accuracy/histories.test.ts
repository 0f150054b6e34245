import { testHistories } from "../kit/grade/histories.ts";

testHistories({ folders: 500, repos: 60 });
