// Every step from the seeds to the result, with commands that reproduce the digests without dealproof.
import { bytesToHex } from "@noble/hashes/utils.js";
import { type Message, toBytes } from "../core/encodings.js";
import { type Hashes, type HashName, reference } from "../core/hashes.js";
import type { Context, Watcher } from "../core/parts.js";
import { octal, shellQuote, UNPRINTABLE } from "./command.js";

/** The name of each hash, and of its HMAC. */
const NAMES: Record<HashName, [hash: string, hmac: string]> = {
  sha256: ["SHA-256", "HMAC-SHA256"],
  sha512: ["SHA-512", "HMAC-SHA512"],
  keccak256: ["Keccak-256", "HMAC-Keccak256"],
};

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

function digestLines(hash: HashName, key: Message | undefined, message: Message, digest: Uint8Array): string[] {
  const [hashName, hmacName] = NAMES[hash];
  return [
    ...(key === undefined ? [hashName] : [hmacName, `  key      ${show(key)}`]),
    `  message  ${show(message)}`,
    `  digest   ${bytesToHex(digest)}`,
    // No common command computes Keccak.
    ...(hash === "keccak256" ? [] : [`  $ ${digestCommand(hash, key, message)}`]),
  ];
}

function keystreamLines(rounds: number, key: Uint8Array, first: number, bytes: Uint8Array): string[] {
  // OpenSSL has only the 20-round cipher. Its IV starts with the block counter, little-endian.
  const iv = bytesToHex(Uint8Array.of(first, first >> 8, first >> 16, first >> 24)).padEnd(32, "0");
  const cipher = `openssl enc -chacha20 -K ${bytesToHex(key)} -iv ${iv}`;
  return [
    `ChaCha${rounds} from block ${first}, with a zero nonce`,
    `  key      ${show(key)}`,
    `  stream   ${bytesToHex(bytes)}`,
    ...(rounds === 20 ? [`  $ head -c ${bytes.length} /dev/zero | ${cipher} | od -An -v -tx1 | tr -d ' \\n'`] : []),
  ];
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
    ...reference,
    digest(hash, key, message) {
      const digest = reference.digest(hash, key, message);
      lines.push(...digestLines(hash, key, message, digest));
      return digest;
    },
    keystream(rounds, key, first) {
      const bytes = reference.keystream(rounds, key, first);
      lines.push(...keystreamLines(rounds, key, first, bytes));
      return bytes;
    },
  };

  const watch: Watcher = {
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
