import { writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

/** Compiles the bulk kernel into a module that the bundle and the tests import. */
export async function buildKernel() {
  let wasm;
  const flags = ["--enable", "simd", "--runtime", "stub", "--optimizeLevel", "3", "--noAssert", "--initialMemory", "1"];
  const { error, stderr } = await asc.main(["src/fast/assembly/index.ts", "--outFile", "kernel.wasm", ...flags], {
    writeFile(_name, bytes) {
      wasm = Buffer.from(bytes);
    },
  });
  if (error) throw new Error(stderr.toString());
  writeFileSync(
    "src/fast/wasm.generated.ts",
    `// Built from assembly/.\nexport const WASM: string = "${wasm.toString("base64")}";\n`,
  );
}
