/** The form is filled in wrongly, so there is no verdict. */
export class Mistake extends Error {}
