// The shapes of one bet or hand that are an operator's or a standard's own.
import { type DealRecord, isObject } from "../../core/record.js";
import { isBcGameBet } from "./bcgame.js";
import { isStakeBet } from "./stake.js";

export const isExportedBet = (item: DealRecord): boolean => isObject(item.ohh) || isStakeBet(item) || isBcGameBet(item);
