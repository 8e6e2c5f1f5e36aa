#!/usr/bin/env node
// The installed command. npm installs it on any Node, where its own code would fail with no word of the cause.
if (Number.parseInt(process.versions.node, 10) >= 26) await import('../../../dist/apps/cli/src/main.js');
else {
  console.error(`sotto: Node 26 or newer is needed, and this is ${process.versions.node}.`);
  process.exitCode = 1;
}
