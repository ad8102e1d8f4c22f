/** What the verifier page adds to the report's style sheet. */
export const FORM_STYLE = `
:root { --accent: #1756b8; }
@media screen and (prefers-color-scheme: dark) { :root { --accent: #8ab8ff; } }
[hidden], form:has(#one-bet:checked) .for-files, form:has(#many:checked) .for-bet { display: none !important; }
.spoken { position: absolute; width: 1px; height: 1px; margin: 0; overflow: hidden; clip-path: inset(50%); }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
#result:focus { outline: none; }
#result { scroll-margin-top: 1rem; }
fieldset { min-width: 0; margin: 1rem 0; padding: 0; border: 0; }
legend { width: 100%; padding: 0 0 .2rem; border-bottom: 1px solid var(--line); font-size: 1.15rem; font-weight: 700; }
input, select, button, ::file-selector-button { color: inherit; font: inherit; accent-color: var(--accent); }
[type=text], select, button, ::file-selector-button {
  min-height: 2.75rem; padding: .4rem .7rem; border: 1px solid var(--edge); border-radius: .4rem; background: var(--page);
}
[type=text] { font-family: var(--mono); }
[type=checkbox], [type=radio] { flex: none; width: 1.15rem; height: 1.15rem; margin: 0; }
button, ::file-selector-button { padding-inline: 1rem; cursor: pointer; }
::file-selector-button { margin-right: .6rem; }
#check { padding-inline: 2rem; border-color: var(--accent); background: var(--accent); color: var(--page); font-weight: 600; }
.controls { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(13rem, 100%), 1fr)); gap: .75rem 1rem; margin: .75rem 0; }
.control { display: flex; flex-direction: column; gap: .15rem; min-width: 0; }
.control > :is(input, select) { width: 100%; }
.control > label:first-child { font-weight: 600; }
.wide { grid-column: 1 / -1; }
.choice { display: flex; align-items: center; gap: .5rem; min-height: 2rem; cursor: pointer; }
.modes, .buttons { display: flex; flex-wrap: wrap; gap: .6rem; margin: 1rem 0; }
.modes .choice { flex: 1 1 13rem; padding: .6rem .8rem; border: 1px solid var(--edge); border-radius: .4rem; }
.modes .choice:has(:checked) { border-color: var(--accent); background: var(--panel); font-weight: 600; }
.zone { padding: .8rem; border: 2px dashed var(--edge); border-radius: .6rem; }
.zone .aside { flex: 1; margin-bottom: .4rem; }
.zone input { font-size: .85rem; }
.zone.over { border: 2px solid var(--accent); background: var(--panel); }
#working { display: flex; flex-wrap: wrap; align-items: center; gap: .3rem 1rem; }
#doing { width: 100%; }
progress { flex: 1; accent-color: var(--accent); }
#error:not(:empty) { padding: .8rem 1.1rem; border: 2px dashed var(--unverified); border-radius: .6rem; }
.verdict button { margin: .5rem 0 .2rem; }
footer { margin-top: 2.5rem; border-top: 1px solid var(--line); }
@media print { form, footer, button { display: none; } }
`;
