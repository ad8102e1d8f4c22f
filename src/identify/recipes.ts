// The ways to write a round's seeds and ids into one message.
import type { DigestDefinition } from "../core/definition.js";
import type { Field } from "../core/fields.js";
import { isSeedList } from "../core/seed-list.js";
import { type Choice, combinations, type Definitions, type Derivation, permutations } from "./choices.js";
import { type Ingredients, slotOf } from "./ingredients.js";

/** The slot of each part of a message, where that part is hashed at all, and what stands between the parts. */
export interface Recipe {
  server?: string;
  client?: string;
  id?: string;
  separator: string;
  rarity: number;
  /** Each defines the values that the slots name. */
  derivations: Derivation[];
}

const SEPARATORS: Choice<string>[] = [
  [":", 0],
  ["", 0],
  ["|", 1],
  ["-", 1],
  [",", 1],
  ["_", 3],
];

const hashOf = (message: string): Definitions[string] => ({
  kind: "digest",
  digest: { kind: "sha256", message },
  as: "hex",
});

/** `withoutServer` also gives recipes with no server seed, which suit a deck that the operator shuffled beforehand. */
export function recipesOf(ingredients: Ingredients, withoutServer: boolean): Recipe[] {
  return combinations(seedForms(ingredients, withoutServer), SEPARATORS).flatMap(([seeds, [separator, extra]]) =>
    idForms(ingredients, separator).map(([id, rarity]) => ({
      ...seeds,
      id,
      separator,
      rarity: seeds.rarity + extra + rarity,
    })),
  );
}

function seedForms({ server, player, joins, suits }: Ingredients, withoutServer: boolean) {
  const forms: Omit<Recipe, "separator">[] = [];
  const client = player && (isSeedList(player) ? "{players}" : `{${player.name}}`);
  const add = (rarity: number, server?: string, client?: string, values?: Definitions) => {
    const ways = client ? joins : [{ rarity: 0, values: undefined }];
    const derivations = ways.map((join) => ({ rarity: join.rarity, values: { ...join.values, ...values } }));
    forms.push({ server, client, rarity, derivations });
  };
  if (client && (withoutServer || !server)) add(0, undefined, client);
  if (!server) return forms;

  const slots: Choice<string>[] = [["{serverSeed}", 0]];
  if (suits(server, "hex")) slots.push(["{serverSeed:hex}", 0]);
  if (suits(server, "u64be")) slots.push(["{serverSeed:u64be}", 0], ["{serverSeed:u64le}", 1]);
  for (const [slot, rarity] of slots) {
    add(rarity, slot, client);
    if (!client) continue;
    add(rarity + 2, slot, "{clientHash}", { clientHash: hashOf(client) });
    add(rarity + 2, slot);
  }
  if (!client) return forms;
  add(2, "{serverHash}", "{clientHash}", { serverHash: hashOf("{serverSeed}"), clientHash: hashOf(client) });
  if (suits(server, "hex") && !isSeedList(player) && suits(player, "hex"))
    add(1, "{serverSeed:hex}", "{clientSeed:hex}");
  return forms;
}

/** One id, two of them, or none. A number is written as bytes only where the parts have no separator. */
function idForms({ ids, assumesNonce, suits }: Ingredients, separator: string): Choice<string | undefined>[] {
  const rarityOf = (field: Field) => (field === ids[0] ? 0 : 1);
  const asBytes = (field: Field) =>
    (["u64be", "u64le", "u32be", "hex", "uuid"] as const)
      .filter((encoding) => separator === "" && suits(field, encoding))
      .filter((encoding) => encoding !== "hex" || !suits(field, "u64be"))
      .map((encoding): Choice<string> => [`{${field.name}:${encoding}}`, rarityOf(field) + 1]);
  const pairs = combinations(ids, ids).filter(([a, b]) => a !== b);
  return [
    ...ids.flatMap((field): Choice<string>[] => [[slotOf(field), rarityOf(field)], ...asBytes(field)]),
    ...pairs.map(([a, b]): Choice<string> => [slotOf(a) + separator + slotOf(b), rarityOf(a) + rarityOf(b)]),
    [undefined, ids.length > 0 ? 1 : 0],
    ...(assumesNonce ? [["{nonce}", ids.length > 0 ? 2 : 1] as Choice<string>] : []),
  ];
}

/** The parts in every order. `counter` is one more part, if it is given. */
export function messagesOf({ server, client, id, separator }: Recipe, counter?: string): Choice<string>[] {
  const parts = [server, client, id, counter].filter((part) => part !== undefined);
  // One part has no separator, so it is given once and not for each of them.
  if (parts.length < 2 && separator !== "") return [];
  const mixesBytesAndText = separator !== "" && [server, client].some((slot) => slot?.includes(":"));
  return permutations(parts).map((order) => {
    const seedsAndId = order.filter((part) => part !== counter);
    const idIsEarly = id !== undefined && seedsAndId.at(-1) !== id;
    const counterIsEarly = counter !== undefined && order.at(-1) !== counter;
    return [order.join(separator), Number(idIsEarly) + 2 * Number(counterIsEarly) + 2 * Number(mixesBytesAndText)];
  });
}

/** Every hash of the parts, and every HMAC with one seed as its key. */
export function digestsOf(recipe: Recipe, counter?: string): Choice<DigestDefinition>[] {
  const { server, client } = recipe;
  const plain = messagesOf(recipe, counter).flatMap(([message, rarity]): Choice<DigestDefinition>[] => [
    [{ kind: "sha256", message }, rarity],
    [{ kind: "keccak256", message }, rarity + 2],
    [{ kind: "sha512", message }, rarity + 2],
  ]);
  const hmacs = (key: string | undefined, rest: Recipe, extra: number) =>
    messagesOf(rest, counter).flatMap(([message, rarity]): Choice<DigestDefinition>[] =>
      key === undefined || message === ""
        ? []
        : [
            [{ kind: "hmac-sha256", key, message }, rarity + extra],
            [{ kind: "hmac-sha512", key, message }, rarity + extra + 2],
          ],
    );
  return [
    ...plain,
    ...hmacs(server, { ...recipe, server: undefined }, 0),
    ...hmacs(client, { ...recipe, client: undefined }, 1),
    ...hmacs(server, recipe, 2),
  ];
}
