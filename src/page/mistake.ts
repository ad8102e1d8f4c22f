/** Something on the page must be put right before there can be a verdict. `control` names the box at fault. */
export class Mistake extends Error {
  constructor(
    message: string,
    readonly control?: string,
  ) {
    super(message);
  }
}
