export { chooseCheckpoints, type Course, COURSE_FILE, defaultCourse, type LatePolicy, loadCourse } from "./course";
export { dueFor, type Lateness, lateness } from "./late";
export { showTime } from "./time";
