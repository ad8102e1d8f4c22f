// A user's program. .ci/packaging compiles it strictly against the installed package, and runs it.
import { type Finding, loadScheme, type Reason, type Verdict, verify } from "dealproof";
import schema from "dealproof/schemas/finding.schema.json" with { type: "json" };

const bet = {
  serverSeed: "dealproof example seed",
  serverSeedHash: "e2a0b910bc6d77a4f23763d51570dc96929d27cc5adbebb062d4fc10530ed6c7",
  clientSeed: "lucky",
  nonce: "1",
  mines: 5,
};

function demand(verdict: Verdict, result: number[]): Finding {
  const finding = verify({ ...bet, result }, { scheme: loadScheme("hmac/mines") });
  if (finding.verdict !== verdict) throw new Error(`wanted ${verdict}, found ${JSON.stringify(finding)}`);
  return finding;
}

const finding = verify(bet);
if (finding.verdict === "mismatch") finding.reason satisfies Exclude<Reason, "no-seed">;
if (finding.verdict === "match") finding.trust satisfies string;

demand("match", [11, 18, 21, 22, 23]);
// @ts-expect-error: this line would compile if the types had decayed to `any`.
demand("mismatch", [11, 18, 21, 22, 24]).verdict satisfies number;
if (!schema.required.includes("verdict")) throw new Error("the schema is not the finding's");
