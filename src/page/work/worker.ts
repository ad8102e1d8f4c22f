// The worker's side: it takes one order, and replies with progress and then an answer. Stopping it ends the thread.
import { describeError } from "../words.js";
import { adviceOnUnread, answerTo } from "./answer.js";
import type { Order, Reply } from "./messages.js";
import { run } from "./run.js";

const reply = (message: Reply) => postMessage(message);

export function serve(): void {
  addEventListener("message", async ({ data: order }: MessageEvent<Order>) => {
    try {
      const done = await run(order, (...progress) => reply({ progress }));
      const isEmpty = done.reported.length === 0;
      reply(isEmpty ? { refusal: adviceOnUnread(done.summary) } : { answer: answerTo(done, order.task) });
    } catch (error) {
      reply({ refusal: describeError(error) });
    }
  });
}
