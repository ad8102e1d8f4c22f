// The luck of the deal: every player's tries, and the test of luck on them in both directions.

import { about, figure, onceIn, some } from "../../core/figures.js";
import type { Play } from "../../games/poker/pot.js";
import { Column } from "../column.js";
import { ALARM, type Luck, LuckTest } from "../luck.js";
import { numberOf } from "../rows.js";
import type { Warnings } from "../warnings.js";
import { byOrderOfPlay, type HandKey } from "./hand.js";
import type { Tries, Try } from "./tries.js";

/** Hands past this many seats are left out of the test. */
const MAX_SEATS = 12_000_000;

const HAND = ["print", "time", "number", "deck", "players"] as const;
const SEAT = ["name", "won", "allInChance", "allInWon"] as const;
type Table<Names extends readonly string[], Values> = Record<Names[number], Values>;
const tableOf = <Names extends readonly string[], Values>(names: Names, make: () => Values) =>
  Object.fromEntries(names.map((name) => [name, make()])) as Table<Names, Values>;

/** The tries of one piece of a file, as columns of numbers. Each hand has a seat for each of its `players`. */
export interface PackedTries {
  hands: Table<typeof HAND, number[]>;
  seats: Table<typeof SEAT, number[]>;
  names: Map<string, number>;
}

export const noTries = (): PackedTries => ({
  hands: tableOf(HAND, () => []),
  seats: tableOf(SEAT, () => []),
  names: new Map(),
});

export function packTries({ hands, seats, names }: PackedTries, key: HandKey, { players }: Play, tries: Tries): void {
  for (const column of ["print", "time", "number"] as const) hands[column].push(key[column]);
  hands.deck.push(tries.deck);
  hands.players.push(players.length);
  for (const [n, { name }] of players.entries()) {
    seats.name.push(numberOf(names, name));
    seats.won.push(tries.deal[n]?.won as number);
    seats.allInChance.push(tries.allIn[n]?.chance ?? Number.NaN);
    seats.allInWon.push(tries.allIn[n]?.won ?? Number.NaN);
  }
}

/**
 * The luck of a player's tries, in their order. A try whose deck is unknown counts against the accusation, since a player
 * may well have asked for the seeds of lost hands only.
 */
export function luckOf(tries: readonly Try[], suspicion: "bad-luck" | "favoured-player"): Luck | undefined {
  const test = new LuckTest([{ weight: 1 }]);
  for (const { chance, won } of tries) {
    if (Number.isNaN(won)) test.addUnknownWin(false);
    else if (suspicion === "bad-luck") test.add(chance, won, false);
    else test.add(1 - chance, 1 - won, false);
  }
  const luck = test.result();
  if (!luck) return undefined;
  const forPlayer = (sum: number) => Number((suspicion === "bad-luck" ? sum : luck.trials - sum).toFixed(4));
  return { ...luck, wins: forPlayer(luck.wins), expectedWins: forPlayer(luck.expectedWins) };
}

/** The luck of one player, in one of the two tests and one of the two directions. */
export interface PlayerLuck extends Luck {
  player: string;
  test: "deal" | "all-ins";
  suspicion: "bad-luck" | "favoured-player";
  /** `chance` times the number of all tests that were made, since one of many will look odd. */
  overall: number;
}

export function luckInWords({ player, test, wins, trials, expectedWins }: PlayerLuck): string {
  const score =
    test === "deal"
      ? `was dealt the best hand in ${about(wins)} of ${some(trials, "hand")}`
      : `won ${about(wins)} of ${some(trials, "all-in")}`;
  return `${player} ${score}, against ${about(expectedWins)} on average`;
}

export class DealLedger {
  private readonly hands = tableOf(HAND, () => new Column());
  private readonly seats = tableOf(SEAT, () => new Column());
  private readonly names = new Map<string, number>();
  private isFull = false;

  add({ hands, seats, names }: PackedTries): void {
    this.isFull ||= this.seats.name.length + seats.name.length > MAX_SEATS;
    if (this.isFull || names.size === 0) return;
    // Text that was cut out of a piece keeps the whole piece in memory, and a copy does not.
    const places = [...names.keys()].map((name) => this.names.get(name) ?? numberOf(this.names, structuredClone(name)));
    const renamed = { ...seats, name: seats.name.map((place) => places[place] as number) };
    for (const name of HAND) this.hands[name].add(new Float64Array(hands[name]), hands[name].length);
    for (const name of SEAT) this.seats[name].add(new Float64Array(renamed[name]), renamed[name].length);
  }

  /** Tests every player, and warns of those whose luck no honest deal explains. The oddest luck comes first. `share` is this test's share of `ALARM`. */
  test(warnings: Warnings, share: number): PlayerLuck[] {
    const names = [...this.names.keys()];
    const found = this.seatsByPlayer().flatMap((seats, n) => this.testPlayer(names[n] as string, seats));
    const tested = found.map((luck) => ({ ...luck, overall: Math.min(1, (luck.chance * found.length) / share) }));
    tested.sort((a, b) => a.chance - b.chance);
    for (const luck of tested.filter(({ overall }) => overall <= ALARM))
      warnings.add(
        luck.suspicion,
        () => `${luckInWords(luck)}; an honest deal does this to anyone at most ${onceIn(luck.overall)}`,
      );
    if (this.isFull)
      warnings.add(
        "tracking-limit",
        () => `the deal was tested only in the first ${figure(this.hands.deck.length)} hands`,
      );
    return tested;
  }

  private testPlayer(player: string, { places, sizes }: Seats): Omit<PlayerLuck, "overall">[] {
    const { won, allInChance, allInWon } = this.seats;
    const tries = {
      deal: places.map((place, n) => ({ chance: 1 / (sizes[n] as number), won: won.at(place) })),
      "all-ins": places
        .filter((place) => allInChance.at(place) >= 0)
        .map((place) => ({ chance: allInChance.at(place), won: allInWon.at(place) })),
    };
    return (["deal", "all-ins"] as const).flatMap((test) =>
      (["bad-luck", "favoured-player"] as const).flatMap((suspicion) => {
        const luck = luckOf(tries[test], suspicion);
        return luck ? { ...luck, player, test, suspicion } : [];
      }),
    );
  }

  private seatsByPlayer(): Seats[] {
    const all = Array.from(this.names, (): Seats => ({ places: [], sizes: [] }));
    for (const { start, size } of this.distinctHands()) {
      for (let place = start; place < start + size; place++) {
        const { places, sizes } = all[this.seats.name.at(place)] as Seats;
        // Two seats under one name are not two fresh chances.
        const last = places.at(-1) ?? -1;
        if (last >= start && last < place) continue;
        places.push(place);
        sizes.push(size);
      }
    }
    return all;
  }

  /** Each hand and each deck once, in the order of play. Of two copies of a hand, one that was rebuilt is kept. */
  private distinctHands() {
    const { print, time, number, deck, players } = this.hands;
    const kept = new Map<number, HandKey & { start: number; size: number }>();
    const decks = new Set<number>();
    for (let n = 0, start = 0; n < deck.length; start += players.at(n++)) {
      if (Number.isNaN(deck.at(n)) ? kept.has(print.at(n)) : decks.has(deck.at(n))) continue;
      decks.add(deck.at(n));
      kept.set(print.at(n), { print: print.at(n), time: time.at(n), number: number.at(n), start, size: players.at(n) });
    }
    return [...kept.values()].sort(byOrderOfPlay);
  }
}

/** The seats of one player in the order of play: their places in the ledger, and how many were dealt in with each. */
interface Seats {
  places: number[];
  sizes: number[];
}
