// Preloaded into a measured process, to report its peak memory.
if (require("node:worker_threads").isMainThread) {
  process.on("exit", () => require("node:fs").writeSync(2, `\npeak ${process.resourceUsage().maxRSS}\n`));
}
