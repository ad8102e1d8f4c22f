// The worked example of the poker protocol, written out in each format of hand history.
import { HAND, without } from "../bets.js";
import { check } from "../in-memory.js";
import { toLines } from "../support.js";

export const WITH_SEEDS = { scheme: HAND.scheme, seeds: toLines([without(HAND, "result", "button", "seats")]) };

/** Each hand's reason or `match`, and then each error of the run. */
export async function outcomesOf(text, options) {
  const { reasons, errors } = await check(text, { ...WITH_SEEDS, ...options });
  return [...reasons, ...errors.map(({ message }) => message)];
}

/** Applies pairs of `from, to`. Each must change the text, so that no test passes on the untouched sample. */
export function edit(text, ...pairs) {
  if (pairs.length === 0) return text;
  const [from, to, ...rest] = pairs;
  const changed = text.replace(from, to);
  if (changed === text) throw new Error(`${from} changes nothing`);
  return edit(changed, ...rest);
}

export const TEXT = `PokerStars Hand #1001:  Hold'em No Limit ($1/$2 USD) - 2026/01/01 12:00:00 ET
Table 'Oak' 9-max Seat #4 is the button
Seat 1: Ann ($50 in chips)
Seat 2: Bo ($50 in chips)
Seat 3: Cy ($50 in chips)
Seat 4: Di ($50 in chips)
Seat 5: Ed ($50 in chips)
Seat 6: Flo ($50 in chips)
Ed: posts small blind $1
Flo: posts big blind $2
*** HOLE CARDS ***
Dealt to Ed [2h 4d]
Ann: calls $2
Bo: folds
Cy: folds
Di: folds
Ed: calls $1
Flo: folds
*** FLOP *** [9d 7h 6s]
Ed: checks
Ann: checks
*** TURN *** [9d 7h 6s] [Tc]
Ed: checks
Ann: checks
*** RIVER *** [9d 7h 6s Tc] [Jc]
Ed: checks
Ann: checks
*** SHOW DOWN ***
Ed: shows [2h 4d] (high card Jack)
Ann: shows [9c 3s] (a pair of Nines)
Ann collected $6 from pot
*** SUMMARY ***
Total pot $6 | Rake $0
Board [9d 7h 6s Tc Jc]
Seat 1: Ann showed [9c 3s] and won ($6)
Seat 2: Bo folded before Flop
Seat 3: Cy folded before Flop
Seat 4: Di (button) folded before Flop
Seat 5: Ed (small blind) showed [2h 4d] and lost
Seat 6: Flo (big blind) folded before Flop
`;

export const act = (seat, action, cards) => ({ player_id: 10 + seat, action, cards });

/** A new copy each time, for a test to change. */
export const ohhHand = () => ({
  game_number: "1001",
  game_type: "Holdem",
  dealer_seat: 4,
  hero_player_id: 15,
  players: HAND.seats.map((seat) => ({ id: 10 + seat, seat, name: `Player ${seat}` })),
  rounds: [
    {
      street: "Preflop",
      actions: [
        act(5, "Post SB"),
        act(6, "Post BB"),
        act(5, "Dealt Cards", ["2h", "4d"]),
        ...HAND.seats.map((seat) => act(seat, "Call")),
      ],
    },
    { street: "Flop", cards: ["9d", "7h", "6s"], actions: [] },
    { street: "Turn", cards: ["Tc"], actions: [] },
    { street: "River", cards: ["Jc"], actions: [] },
    { street: "Showdown", actions: [act(5, "Shows Cards", ["2h", "4d"]), act(1, "Shows Cards", ["9c", "3s"])] },
  ],
});

export const PHH = `variant = 'NT'
hand = 1001
starting_stacks = [9, 9, 9, 9, 9, 9]
seats = [5, 6, 1, 2, 3, 4]
actions = [
  'd dh p1 2h4d',
  'd dh p3 9c3s',
  'p3 cc',
  'p4 f',
  'd db 9d7h6s',
  'd db Tc',
  'd db Jc',
  'p1 sm 2h4d',
]
`;

/** A made-up proof under the hand that it deals. */
export const coinPokerText = ({
  initialDeck,
  seeds,
  combinedSeed,
  shuffledDeck,
  openings,
}) => `CoinPoker Hand #5: Hold'em No Limit
Table '4' 7-max Seat #2 is the button
Seat 1: Ann (20 in chips)
Seat 2: Bo (20 in chips)
Seat 3: Cy (20 in chips)
*** HOLE CARDS ***
Dealt to Ann [2c 2d]
*** FLOP *** [3h 3s 4c]
*** TURN *** [3h 3s 4c] [4d]
*** RIVER *** [3h 3s 4c 4d] [4h]
Cy: shows [3c 3d]
*** SUMMARY ***
Board [ 3h 3s 4c 4d 4h ]
Seat 1: Ann mucked
Seat 2: Bo folded
Seat 3: Cy showed [3c 3d] and won
*** RNG ***
Initial hashed deck:
${initialDeck.join("\n")}
Seeds by seat index:
${seeds.map((seed, n) => `${n - 1} ${seed}`).join("\n")}
${combinedSeed} (combined)
Shuffled hashed deck:
${shuffledDeck.map((hash, n) => (openings[n] ? `${hash} <- H(${openings[n]})` : hash)).join("\n")}
`;
