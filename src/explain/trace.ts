// Every step from the seeds to the result, with commands that reproduce the digests without dealproof.
import { bytesToHex } from "@noble/hashes/utils.js";
import { type Hashes, type HashName, type Message, reference, toBytes } from "../core/hashes.js";
import type { Context, Watcher } from "../core/parts.js";
import { octal, shellQuote, UNPRINTABLE } from "./command.js";

const show = (message: Message) =>
  typeof message === "string" ? `text ${JSON.stringify(message)}` : `bytes ${bytesToHex(message)}`;
const isPrintable = (message: Message): message is string =>
  typeof message === "string" && message.search(UNPRINTABLE) < 0;

function digestCommand(hash: HashName, key: Message | undefined, message: Message): string {
  const input = isPrintable(message) ? `printf %s ${shellQuote(message)}` : `printf '${octal(toBytes(message))}'`;
  if (key === undefined) return `${input} | ${hash}sum`;
  if (isPrintable(key) && key !== "") return `${input} | openssl dgst -${hash} -hmac ${shellQuote(key)}`;
  // HMAC pads its key with zeros, so one zero byte stands in for the empty key that OpenSSL refuses.
  return `${input} | openssl dgst -${hash} -mac HMAC -macopt hexkey:${bytesToHex(toBytes(key)) || "00"}`;
}

/** A context that also writes down what it does. A chain's walk is left out: it can be millions of steps. */
export function tracing(context: Context): { context: Context; lines: string[] } {
  const lines: string[] = [];
  let words: string[] = [];
  let lastDraw = -1;
  const afterDraw = (text: string) => {
    lines[lastDraw] += `, ${text}`;
  };

  const hashes: Hashes = {
    digest(hash, key, message) {
      const digest = reference.digest(hash, key, message);
      const name = hash === "sha256" ? "256" : "512";
      lines.push(key === undefined ? `SHA-${name}` : `HMAC-SHA${name}`);
      if (key !== undefined) lines.push(`  key      ${show(key)}`);
      lines.push(
        `  message  ${show(message)}`,
        `  digest   ${bytesToHex(digest)}`,
        `  $ ${digestCommand(hash, key, message)}`,
      );
      return digest;
    },
    hex: (hash, key, message) => bytesToHex(hashes.digest(hash, key, message)),
  };

  const watch: Watcher = {
    keystream(rounds, key, counter, bytes) {
      lines.push(
        `ChaCha${rounds} from block ${counter}, with a zero nonce`,
        `  key      ${show(key)}`,
        `  stream   ${bytesToHex(bytes)}`,
      );
      // OpenSSL has only the 20-round cipher. Its IV starts with the block counter, little-endian.
      const iv = bytesToHex(Uint8Array.of(counter, counter >> 8, counter >> 16, counter >> 24)).padEnd(32, "0");
      const cipher = `openssl enc -chacha20 -K ${bytesToHex(key)} -iv ${iv}`;
      if (rounds === 20)
        lines.push(`  $ head -c ${bytes.length} /dev/zero | ${cipher} | od -An -v -tx1 | tr -d ' \\n'`);
    },
    keccak: (message, digest) => lines.push("Keccak-256", `  message  bytes ${message}`, `  digest   ${digest}`),
    word: (value, bits) =>
      words.push(
        BigInt(value)
          .toString(16)
          .padStart(bits / 4, "0"),
      ),
    draw(n, value) {
      lastDraw =
        lines.push(`draw below ${n}: ${words.length > 1 ? "words" : "word"} ${words.join(" ")} → ${value}`) - 1;
      words = [];
    },
    swap: (i, j) => afterDraw(`swap ${i} and ${j}`),
    pick: (_index, item) => afterDraw(`take item ${item}`),
  };
  return { context: { ...context, hashes, watch }, lines };
}
