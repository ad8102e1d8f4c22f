// The worker's side: it takes one order, and replies with progress and then an answer. Stopping it ends the thread.

import { schemeOf } from "../../schemes/catalog.js";
import type { Scheme } from "../../schemes/compile.js";
import { describeError } from "../words.js";
import { adviceOnUnread, answerTo } from "./answer.js";
import { checkBet } from "./check-bet.js";
import { checkFiles } from "./check-files.js";
import type { Order, Reply, Tell } from "./messages.js";

const reply = (message: Reply) => postMessage(message);
const tell: Tell = { progress: (...progress) => reply({ progress }), learnt: (learnt) => reply({ learnt }) };

export function serve(): void {
  addEventListener("message", async ({ data: order }: MessageEvent<Order>) => {
    try {
      const { task, schemeFile: file } = order;
      const scheme = schemeOf(order);
      const done = await (task.kind === "bet"
        ? checkBet(task, { scheme: scheme as Scheme, file }, tell)
        : checkFiles(task, { scheme, file }, tell));
      const isEmpty = done.reported.length === 0;
      reply(isEmpty ? { refusal: adviceOnUnread(done) } : { answer: answerTo(done, task) });
    } catch (error) {
      reply({ refusal: describeError(error) });
    }
  });
}
