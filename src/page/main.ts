// The verifier page's one script. The page runs it, and starts a worker from the same text for each check.
import { startPage } from "./page.js";
import { serve } from "./work/worker.js";

if ("document" in globalThis) startPage(document.currentScript?.textContent as string);
else serve();
