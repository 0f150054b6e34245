export { chooseCheckpoints, type Course, COURSE_FILE, defaultCourse, type LatePolicy, loadCourse } from "./course.ts";
export { dueFor, type Lateness, lateness } from "./late.ts";
export { showTime } from "./time.ts";
