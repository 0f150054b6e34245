#!/usr/bin/env node
require("./student/doctor/packages").explainMissingPackages();
require("./student/register");
require("./cli");
