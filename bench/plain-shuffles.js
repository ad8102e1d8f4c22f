// The yardstick for `audit`: sha256-counter/deck shuffles in a plain node:crypto loop, counting the first card.
import { createHash } from "node:crypto";

const first = Array(52).fill(0);
const counter = Buffer.alloc(8);
for (let round = 0; round < Number(process.argv[2]); round++) {
  const seed = `bench:${round}`;
  const deck = [...first.keys()];
  for (let i = 51; i > 0; i--) {
    counter.writeDoubleBE(51 - i);
    const digest = createHash("sha256").update(seed).update(counter).digest();
    const j = Math.floor(((digest.readUInt32BE(0) * 2 ** 32 + digest.readUInt32BE(4)) / 2 ** 64) * (i + 1));
    [deck[i], deck[j]] = [deck[j], deck[i]];
  }
  first[deck[0]]++;
}
console.log(JSON.stringify(first));
