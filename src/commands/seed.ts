import { randomBytes } from "node:crypto";
import type { Command } from "commander";
import { reference } from "../core/hashes.js";
import { outputOptions, runs } from "./options.js";
import { writeAll } from "./reporting.js";

export function define(command: Command): void {
  command.description("make a fresh 256-bit seed and its commitment, the SHA-256 of its text");
  runs(
    outputOptions(command, ["text", "json"]),
    "dealproof seed",
    async ({ format, output }: { format: string; output?: string }) => {
      const serverSeed = randomBytes(32).toString("hex");
      const serverSeedHash = reference.hex("sha256", undefined, serverSeed);
      const text = `seed  ${serverSeed}\nhash  ${serverSeedHash}\nPublish the hash before play, and keep the seed secret until afterwards.`;
      await writeAll(output, `${format === "json" ? JSON.stringify({ serverSeed, serverSeedHash }) : text}\n`, {
        secret: true,
      });
      return 0;
    },
  );
}
