import { importsOf, isCode } from "../../../grader/staff/publish/imports.ts";
import { listKit } from "../../../grader/staff/publish/kit-files.ts";

test("no import circle exists, even through types or lazy imports", () => {
  const circles: string[] = [];
  const done = new Set<string>();
  function visit(file: string, trail: string[]) {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(" -> "));
    if (done.has(file) || trail.includes(file)) return;
    for (const { target, isFile, when } of importsOf(file)) {
      if (isFile && when !== "named") visit(target, [...trail, file]);
    }
    done.add(file);
  }
  const files = ["grader", "notebooks", "starter"].flatMap(listKit).filter(isCode);
  for (const file of files) visit(file, []);
  expect(files.length).toBeGreaterThan(100);
  expect(circles).toEqual([]);
});
