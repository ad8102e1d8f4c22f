// A stand-in for an operator's dealer. It shares no code with dealproof, and follows the scheme poker/chacha20.
// It writes 20 hands to standard output, one JSON record a line. With --vectors it deals those that it is sent.
import { createCipheriv, createHash, randomBytes } from "node:crypto";
import { createInterface } from "node:readline";

const sha256 = (text) => createHash("sha256").update(text).digest();

function shuffledDeck(key) {
  const keystream = createCipheriv("chacha20", key, Buffer.alloc(16));
  const below = (n) => {
    const word = keystream.update(Buffer.alloc(4)).readUInt32LE();
    return word < 2 ** 32 - (2 ** 32 % n) ? word % n : below(n);
  };
  const deck = [..."23456789TJQKA"].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));
  for (let i = deck.length - 1; i > 0; i--) {
    const j = below(i + 1);
    [deck[i], deck[j]] = [deck[j], deck[i]];
  }
  return deck;
}

function* newHands() {
  for (let hand = 1; hand <= 20; hand++) {
    // At a real table the hash is published first, and only then does the player choose the client seed.
    yield {
      handId: String(hand),
      serverSeed: randomBytes(32).toString("hex"),
      clientSeed: randomBytes(8).toString("hex"),
    };
  }
}

async function* sentHands() {
  for await (const line of createInterface(process.stdin)) yield JSON.parse(line);
}

for await (const { id, handId, serverSeed, clientSeed } of process.argv.includes("--vectors")
  ? sentHands()
  : newHands()) {
  const serverSeedHash = sha256(serverSeed).toString("hex");
  const result = shuffledDeck(sha256(serverSeed + clientSeed + handId));
  console.log(JSON.stringify({ id, handId, serverSeed, serverSeedHash, clientSeed, result }));
}
