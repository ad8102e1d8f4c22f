// The bundle's entry: the command line on the main thread, and a service on any other.

/** A parameter of the function that the build wraps the program in. */
declare const inWorker: boolean | undefined;

if (inWorker) import("./node/worker.js").then(({ serve }) => serve());
else import("./commands/program.js").then(({ main }) => main(process.argv.slice(2)));
