import { checkTypes } from "guesswork";

checkTypes("nine");
