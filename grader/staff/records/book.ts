export { type ClassGrades as Book, studentCalled } from "./class-grades.ts";
export { marksOf } from "./write.ts";
