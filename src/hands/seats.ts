// The players of a text hand, and which of them are dealt in. A name can look like anything, so it is matched as plain text.

import { quote } from "../core/problem.js";
import { statesCards } from "./cards.js";
import { cannotRead, inconsistent } from "./hand.js";

const MOST_SEATS = 30;
const AWAY =
  "will be allowed to play after the button|(?:is )?sitting out|sits out|waits for (?:the )?big blind|did not play|(?:was )?not dealt in";
const WITH_CHIPS = /^(.+) \([^()]*\d[^()]* in chips[^()]*\)/i;
const WITH_STACK = /^(.+) \([^()\d]{0,4}\d[\d.,]*[^()\d]{0,6}\)/;
const WAITING = new RegExp(`^(.+?):? (?:${AWAY})$`, "i");
const SAYS_AWAY = new RegExp(`${AWAY}|out of hand`, "i");
const SUMMARY_SAYS_AWAY = new RegExp(`^(?: \\(button\\))? \\(?(?:${AWAY})\\)?$`, "i");

export interface Player {
  name: string;
  seat: number;
  /** The hand says that the player sits out or waits. One who posts or acts is dealt in all the same. */
  away: boolean;
}

// Most lines differ at their first character, and looking at that is much quicker than `startsWith`.
export const after = (start: string, text: string) =>
  text.charCodeAt(0) === start.charCodeAt(0) && text.slice(0, start.length) === start
    ? text.slice(start.length)
    : undefined;

export class Seats {
  /** Longest name first, since a name can start with another. */
  readonly players: Player[] = [];
  private readonly summary = new Set<number>();
  /** The summary's seats since its last board. A hand run twice may list them under each board. */
  private listed: number[] = [];

  /** `present` holds the seats that have posted or acted so far. */
  constructor(
    private readonly button: number,
    private readonly tournament: boolean,
    private readonly present: ReadonlySet<number>,
  ) {}

  get hasSummary(): boolean {
    return this.summary.size > 0;
  }

  /** Returns the player's name. */
  add(seat: number, text: string, line: string): string {
    const stack = WITH_CHIPS.exec(text) ?? WITH_STACK.exec(text);
    const name = (stack ?? WAITING.exec(text))?.[1];
    const remark = text.slice(stack?.[0].length ?? name?.length);
    if (name === undefined || this.players.length >= MOST_SEATS || statesCards(remark)) throw cannotRead(line);
    if (this.players.some((player) => player.seat === seat || player.name === name)) {
      throw inconsistent(`seat ${seat} or its player is listed twice`);
    }
    // In a tournament, a player who only sits out is still dealt in.
    const away = SAYS_AWAY.test(remark) && !(this.tournament && /sit/i.test(remark));
    const place = this.players.findLastIndex((one) => one.name.length >= name.length) + 1;
    this.players.splice(place, 0, { name, seat, away });
    return name;
  }

  /** Takes a line such as `Ann: sits out`. */
  notice(line: string): void {
    const name = WAITING.exec(line)?.[1];
    const player = this.players.find((one) => one.name === name);
    if (player && !this.tournament) player.away = true;
  }

  nextBoard(): void {
    this.listed = [];
  }

  /** Takes a seat line of the summary, and returns what follows the player's name. */
  summarise(seat: number, text: string, line: string): string {
    const player = this.players.find((one) => one.seat === seat);
    const rest = player && after(player.name, text);
    if (rest === undefined || (rest !== "" && rest[0] !== " ") || this.listed.includes(seat))
      throw inconsistent(`the summary's ${quote(line)} fits no seat line`);
    if (seat !== this.button && after(" (button)", rest) !== undefined)
      throw inconsistent(`the summary puts the button on seat ${seat}`);
    this.listed.push(seat);
    const saysNothing = rest === "" || rest === " (button)";
    if (this.present.has(seat) || !(saysNothing ? player?.away : SUMMARY_SAYS_AWAY.test(rest))) this.summary.add(seat);
    else (player as Player).away = true;
    return rest;
  }

  /** The seats of the summary. If it leaves out some who play, every other seat must be accounted for. */
  dealtIn(): Iterable<number> {
    if (!this.hasSummary) return this.present;
    const certain = this.players.every(({ seat, away }) => away || this.present.has(seat));
    return certain ? new Set([...this.summary, ...this.present]) : this.summary;
  }

  /** Whether text passes a test, and not only through a player's name in it. */
  holds(test: (text: string) => boolean, text: string): boolean {
    const withoutName = (rest: string, { name }: Player) => (test(` ${name}`) ? rest.replaceAll(name, "") : rest);
    return test(text) && test(this.players.reduce(withoutName, text));
  }
}
