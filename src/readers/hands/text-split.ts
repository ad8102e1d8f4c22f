// Where one text hand ends and the next starts. No card of a hand may fall outside it, or it would pass unchecked.

// A player or table may be called `Hand #1`, so a header must go on to stakes, a time or a game, and be no chat.
export const HAND_HEADER =
  /^\s{0,9}(?!Table ')(?:[\p{L}\d.'&-]{1,30} ){0,4}(?:Hand|Game) #\s?([\w.+-]+?)(?::\s*$|[:\s](?!.*said, ")(?=.*(?:\d[/:]\D?\d|Hold['’ ]?em|Omaha|Limit|NLH|PLO)))/iu;
export const PROOF = "*** RNG ***";
const TABLE_LINE = /Seat #\d+ is the button\s*$|^\s*Table '.*' \d+-max( \(Play Money\))?\s*$/i;
const SUMMARY_LINE = /^\s*(?:Seat (\d+): |(?:FIRST |SECOND )?Board:? *\[|Total pot|Hand was run|\*\*\* RNG)/i;
const PROOF_LINE = /[0-9a-f]{64}/i;
const SECTION = /^\s*\*\*\* (HOLE|FLOP|SUMMARY)/i;

const isHeader = (line: string) => line.includes("#") && HAND_HEADER.test(line);

/** Any one line may be a player's, so only a header with its table line can end a hand that is still in play. */
export const opensHand = (line: string, next: string): boolean => isHeader(line) && TABLE_LINE.test(next);

/** Splits lines into hands and other text, trimmed and without empty lines. */
export function eachHand(lines: string[], read: (block: string[], line: number) => void): void {
  let block: string[] = [];
  let first = 0;
  let part = "other" as "play" | "summary" | "proof" | "other";
  let lastSeat = -1;
  let ahead = 0;

  function find(from: number, wanted: (line: string) => boolean): number {
    let n = from;
    while (n < lines.length && !wanted(lines[n] as string)) n++;
    return n;
  }

  /** Whether more of the present summary or proof comes before anything of another hand. */
  function goesOn(from: number): boolean {
    const inProof = (line: string) => part === "proof" && PROOF_LINE.test(line);
    const tells = (line: string) => inProof(line) || [SUMMARY_LINE, SECTION, TABLE_LINE].some((one) => one.test(line));
    // The same answer holds up to the line that gives it.
    if (ahead > from) return true;
    const at = find(from, tells);
    const next = lines[at] ?? "";
    const [found, seat] = SUMMARY_LINE.exec(next) ?? [];
    const seatsAnew = / in chips/i.test(next) || Number(seat) <= lastSeat;
    const more = part === "proof" ? inProof(next) : found !== undefined && !seatsAnew;
    if (more) ahead = at;
    return more;
  }

  function starts(n: number, header: boolean): boolean {
    if (header && (part === "other" || TABLE_LINE.test(lines[find(n + 1, (line) => line.trim() !== "")] ?? "")))
      return true;
    // Once a summary or proof has ended, other text is a hand of its own even if its header is not one we know.
    if ((part !== "summary" && part !== "proof") || (!header && lines[n - 1]?.trim() !== "")) return false;
    return !(part === "summary" && SUMMARY_LINE.test(lines[n] as string)) && !goesOn(n);
  }

  lines.forEach((untrimmed, n) => {
    const line = untrimmed.trim();
    if (line === "") return;
    const header = isHeader(line);
    if (block.length === 0 || starts(n, header)) {
      if (block.length > 0) read(block, first);
      [block, first, part] = [[], n + 1, header ? "play" : "other"];
    }
    if (line[0] === "*" && /^\*\*\* SUMMARY/i.test(line)) [part, lastSeat] = ["summary", -1];
    else if (line === PROOF) part = "proof";
    else if (part === "summary") lastSeat = Number(SUMMARY_LINE.exec(line)?.[1] ?? lastSeat);
    block.push(line);
  });
  if (block.length > 0) read(block, first);
}
