// Jupyter starts this file. It starts tslab's own kernel, once the files beside it have mended what a course runs into.
process.env.FORCE_COLOR = "1";
require("../../grader/student/register");
require("./start").start(process.argv[2]);
