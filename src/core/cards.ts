export const RANKS = "23456789TJQKA";
export const SUITS = "cdhs";
/** `2c 2d 2h 2s 3c … As`. A card is its name throughout. */
export const CARDS: readonly string[] = [...RANKS].flatMap((rank) => [...SUITS].map((suit) => rank + suit));

/** Stands in a deck for a card that the room kept secret. */
export const UNOPENED = "??";
