#!/usr/bin/env node
require("../dist/cli/main").main(process.argv, () => require("../package.json").version);
