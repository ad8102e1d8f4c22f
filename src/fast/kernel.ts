// The bulk kernel's JavaScript side. It computes SHA-256 streams and ChaCha blocks, four at a time.

import { type Encoding, join, type Message } from "../core/encodings.js";
import type { Series } from "../core/hashes.js";
import { type Hashes, reference } from "../core/hashes.js";
import { native } from "./native.js";
import { WASM } from "./wasm.generated.js";

interface Exports {
  memory: WebAssembly.Memory;
  KEY: WebAssembly.Global;
  MESSAGE: WebAssembly.Global;
  DIGESTS: WebAssembly.Global;
  CHACHA_KEY: WebAssembly.Global;
  KEYSTREAM: WebAssembly.Global;
  chachaFour(first: number, rounds: number): void;
  setKey(bytes: number): void;
  setMessage(useKey: boolean, before: number, after: number): void;
  hashFour(first: number, encoding: number): void;
}

const ENCODINGS: Encoding[] = ["text", "u32be", "f64be"];
const MAX_KEY = 64;
const MAX_MESSAGE = 1024;

const mostBytes = (message: Message) => (typeof message === "string" ? 3 * message.length : message.length);

/** Whatever the kernel does not handle goes to `others`, as does everything on a machine that cannot start it. */
export function withKernel(others: Hashes): Hashes {
  const kernel = startKernel();
  if (!kernel) return others;
  return { ...others, series: seriesOf(kernel, others), keystream: keystreamOf(kernel) };
}

/** A machine may lack WebAssembly SIMD, or limit the address space that its memory reserves. */
function startKernel(): Exports | undefined {
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(WASM, "base64"))).exports as unknown as Exports;
  } catch {
    return undefined;
  }
}

function keystreamOf(kernel: Exports): Hashes["keystream"] {
  const key = new Uint8Array(kernel.memory.buffer, kernel.CHACHA_KEY.value, 32);
  const keystream = new Uint8Array(kernel.memory.buffer, kernel.KEYSTREAM.value, 256);
  return (rounds, bytes, first) => {
    key.set(bytes);
    kernel.chachaFour(first, rounds);
    return keystream;
  };
}

function seriesOf(kernel: Exports, others: Hashes): Hashes["series"] {
  const memory = Buffer.from(kernel.memory.buffer);
  const [keyAt, messageAt]: [number, number] = [kernel.KEY.value, kernel.MESSAGE.value];
  const digests = [0, 1, 2, 3].map((lane) => new Uint8Array(memory.buffer, kernel.DIGESTS.value + 32 * lane, 32));
  // What the kernel's memory holds now. Bytes can change in place, so only a text key is remembered.
  let loadedKey: string | undefined;
  let loadedSeries: Series | undefined;
  let loadedFirst = -1;

  function write(message: Message, at: number): number {
    if (typeof message !== "string") memory.set(message, at);
    else {
      // A call into Node takes longer than copying a short ASCII text.
      for (let n = 0; n < message.length; n++) {
        const code = message.charCodeAt(n);
        if (code > 127) return memory.write(message, at);
        memory[at + n] = code;
      }
    }
    return message.length;
  }

  return function seriesFor(hash, key, before, counter, after): Series {
    // The kernel's counters have 32 bits, so the high half of a wider one is zero.
    if (hash === "sha256" && counter === "u64be") return seriesFor(hash, key, join(before, "\0\0\0\0"), "u32be", after);
    const encoding = ENCODINGS.indexOf(counter);
    const newKey = key !== undefined && key !== loadedKey;
    if (
      hash !== "sha256" ||
      encoding < 0 ||
      (newKey && Buffer.byteLength(key) > MAX_KEY) ||
      mostBytes(before) + mostBytes(after) > MAX_MESSAGE
    )
      return others.series(hash, key, before, counter, after);

    // Equal text is slow to compare unless it is the very same string.
    if (!newKey && typeof key === "string") loadedKey = key;

    const series: Series = (n) => {
      if (loadedSeries !== series) {
        if (key !== undefined && key !== loadedKey) {
          kernel.setKey(write(key, keyAt));
          loadedKey = typeof key === "string" ? key : undefined;
        }
        const length = write(before, messageAt);
        kernel.setMessage(key !== undefined, length, write(after, messageAt + length));
        loadedSeries = series;
        loadedFirst = -1;
      }
      const lane = n & 3;
      if (n - lane !== loadedFirst) {
        loadedFirst = n - lane;
        kernel.hashFour(loadedFirst, encoding);
      }
      return digests[lane] as Uint8Array;
    };
    return series;
  };
}

/** The fastest hashes at hand for many short messages. */
export function bulkHashes(): Hashes {
  return withKernel({
    ...reference,
    // OpenSSL would set up an HMAC's key anew for every block.
    digest: (hash, key, message) => (key === undefined ? native : reference).digest(hash, key, message),
    hex: native.hex,
  });
}
