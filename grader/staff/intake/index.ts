export { readSubmission, type Submission } from "./submission";
