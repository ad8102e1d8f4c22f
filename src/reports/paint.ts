/** The styles that text reports use, as chalk chains them. */
export interface Paint extends Record<"red" | "green" | "yellow" | "bold" | "dim" | "underline", Paint> {
  (text: string): string;
}

const same = (text: string) => text;

/** No colour, at no cost of loading chalk. */
export const UNPAINTED = Object.assign(same, {
  red: same,
  green: same,
  yellow: same,
  bold: same,
  dim: same,
  underline: same,
}) as Paint;
