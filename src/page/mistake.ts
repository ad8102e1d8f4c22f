/** The form is filled in wrongly, so there is no verdict: what a wrong call is to the command. */
export class Mistake extends Error {}
