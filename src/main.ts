// The bundle's entry: the command line on the main thread, and a service on any other.
import { isMainThread } from "node:worker_threads";

if (isMainThread) import("./commands/program.js").then(({ main }) => main(process.argv.slice(2)));
else import("./node/worker.js").then(({ serve }) => serve());
