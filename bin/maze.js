#!/usr/bin/env node
require("../dist/launch/launch").launch(process.argv.slice(2));
