// The bundle's entry: it runs the command line on the main thread, and waits for tasks on a worker thread.

/** A parameter of the function that the build wraps the program in. */
declare const inWorker: boolean | undefined;

if (inWorker) import("./commands/threads/worker.js").then(({ serve }) => serve());
else import("./commands/program.js").then(({ main }) => main(process.argv.slice(2)));
