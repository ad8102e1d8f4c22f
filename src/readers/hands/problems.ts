// Why a hand is not compared.
import { quote, Unverifiable } from "../../core/reasons.js";
import { unreadable } from "../limits.js";

export const inconsistent = (message: string) => new Unverifiable("inconsistent-hand", message);

export const unsupportedGame = (name: string) =>
  new Unverifiable("unsupported-game", `${name} is not supported; only hold'em and four-card Omaha are`);

export const doubleBoard = () =>
  new Unverifiable("unsupported-game", "two boards are supported only where a hand is run twice after an all-in");

export const cannotRead = (line: string) => unreadable(`the line ${quote(line)} cannot be read`);
