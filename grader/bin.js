#!/usr/bin/env node
require("./student/register");
require("./cli");
