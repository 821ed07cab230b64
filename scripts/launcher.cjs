#!/usr/bin/env node
// Starts the command line's bundle from the bytecode that the build cached, which saves more time than a joust takes.
// V8 ignores the cache of another version of Node, and compiles the source as usual.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const filename = join(__dirname, 'bundle.js');
const cachedData = readFileSync(join(__dirname, 'bundle.cache'));

exports.script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData });
exports.script.runInThisContext()(require, filename);
