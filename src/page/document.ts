// The verifier page as it is before its script runs. scripts/build-page.js calls this.

import { closing, opening } from "../reports/html/document.js";
import { block, html, type Markup } from "../reports/html/markup.js";
import { STYLE } from "../reports/html/style.js";
import { VERSION } from "../version.js";

/** What the verifier page adds to the report's style sheet. */
const FORM_STYLE = `
:root { --accent: #1756b8; }
@media screen and (prefers-color-scheme: dark) { :root { --accent: #8ab8ff; } }
[hidden], form:has(#one-bet:checked) .for-files, form:has(#many:checked) .for-bet { display: none !important; }
.spoken { position: absolute; width: 1px; height: 1px; margin: 0; overflow: hidden; clip-path: inset(50%); }
:focus-visible, :focus-visible + .button { outline: 3px solid var(--accent); outline-offset: 2px; }
#result:focus { outline: none; }
#result, #working { scroll-margin: 1rem; }
fieldset { min-width: 0; margin: 1rem 0; padding: 0; border: 0; }
legend { width: 100%; padding: 0 0 .2rem; border-bottom: 1px solid var(--line); font-size: 1.15rem; font-weight: 700; }
input, select, textarea, button { color: inherit; font: inherit; accent-color: var(--accent); }
[type=text], [type=search], textarea, select, button, .button {
  min-height: 2.75rem; padding: .4rem .7rem; border: 1px solid var(--edge); border-radius: .4rem; background: var(--page);
}
[type=text], textarea { font-family: var(--mono); }
[type=checkbox], [type=radio] { flex: none; width: 1.15rem; height: 1.15rem; margin: 0; }
button, .button { padding-inline: 1rem; cursor: pointer; }
.button { display: inline-flex; align-items: center; justify-content: center; }
textarea { font-size: .8rem; white-space: pre; }
::placeholder { color: var(--faint); opacity: 1; }
[aria-invalid] { border: 2px solid var(--unverified); }
#check { padding-inline: 2rem; border-color: var(--accent); background: var(--accent); color: var(--page); font-weight: 600; }
.controls { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(13rem, 100%), 1fr)); gap: .75rem 1rem; margin: .75rem 0; }
.control { display: flex; flex-direction: column; gap: .15rem; min-width: 0; }
.control > :is(input:not(.spoken), select, textarea) { width: 100%; }
.control:not(.full, .zone) > :is(input, select) { margin-top: auto; }
.control > label:first-child { font-weight: 600; }
.full { grid-column: 1 / -1; }
.choice { display: flex; align-items: center; gap: .5rem; min-height: 2rem; cursor: pointer; }
.modes, .buttons { display: flex; flex-wrap: wrap; gap: .6rem; margin: 1rem 0; }
.modes .choice { flex: 1 1 13rem; padding: .6rem .8rem; border: 1px solid var(--edge); border-radius: .4rem; }
.modes .choice:has(:checked) { border-color: var(--accent); background: var(--panel); font-weight: 600; }
.zone { position: relative; padding: .8rem; border: 2px dashed var(--edge); border-radius: .6rem; }
.zone .aside { margin-bottom: .4rem; }
.zone.control > .button { align-self: start; }
#file-list { margin: 0; padding: 0; list-style: none; }
#file-list li { display: flex; flex-wrap: wrap; align-items: center; gap: .2rem .5rem; margin-top: .5rem; padding-top: .5rem; border-top: 1px solid var(--line); }
#file-list span { flex: 1 1 14rem; min-width: 0; overflow-wrap: anywhere; }
#file-list :is(select, button) { padding-inline: .5rem; }
#columns-part { margin-bottom: .75rem; scroll-margin: 1rem; }
#link code { display: block; max-height: 4.5rem; overflow: hidden; overflow-wrap: anywhere; font-size: .8rem; }
#found { display: flex; flex-wrap: wrap; gap: .4rem; }
#found:not(:empty) { margin-top: .3rem; }
:is(#wager-part, #columns-part) > summary { font-size: 1.15rem; font-weight: 700; }
.zone.over { border: 2px solid var(--accent); background: var(--panel); }
.taps { display: flex; flex-direction: column; gap: .25rem; margin: .2rem 0; }
.taps > div { display: flex; gap: .25rem; }
.taps:not(.tiles) > div { flex-wrap: wrap; }
.tiles button { flex: 0 1 3.2rem; min-width: 0; padding: 0; white-space: nowrap; }
.control.line { display: grid; grid-template-columns: 3.4rem minmax(0, 13.5rem) 4.2rem; align-items: center; gap: 0 .4rem; }
.line > label { font-size: .85rem; white-space: nowrap; }
.line > .aside { grid-area: 1 / 1 / 2 / -1; }
.line + .line { margin-top: -.75rem; }
.line + .line > .aside { display: none; }
.line > [type=text] { padding-inline: .3rem; font-size: .8rem; }
.line > #error { grid-column: 1 / -1; }
.deck { gap: .6rem; font-size: .9rem; }
.deck [data-tap]:not(.undo) { position: relative; width: 2.35rem; padding: 0; font-weight: 600; white-space: nowrap; }
.deck i { font-style: normal; }
.deck :is(.hearts, .diamonds) { color: var(--red-suit); }
.space { color: var(--unverified); font-size: .9rem; font-weight: 600; }
.undo { align-self: start; }
.taps [data-tap]:not([data-times=""])::after { content: attr(data-times); display: block; font-size: .7rem; line-height: .6; }
.control { scroll-margin: .5rem; }
.taps button.chosen { border-color: var(--accent); background: var(--accent); color: var(--page); font-weight: 700; }
#working { display: flex; flex-wrap: wrap; align-items: center; gap: .3rem 1rem; }
#doing { width: 100%; }
progress { flex: 1; accent-color: var(--accent); }
#error:empty { margin: 0; }
#error:not(:empty), .advice { margin: .6rem 0; padding: .6rem .9rem; border-left: 4px solid var(--unverified); background: var(--panel); }
.advice h3 { margin: 0; font-size: 1rem; }
.advice .buttons { margin: .5rem 0; }
#seed-list { max-height: 9rem; margin: .4rem 0; padding: .3rem .5rem; overflow-y: auto; border: 1px solid var(--line); }
#seed-list pre { padding: 0; }
#result .hint pre { display: none; }
footer { margin-top: 2.5rem; border-top: 1px solid var(--line); }
@media print { form, footer, button { display: none; } }
`;

/** The input itself is hidden, because it would say "No file chosen" once its files have been taken. */
const chooser = (id: string, label: string, more?: Markup) =>
  html`<input type="file" class="spoken" id="${id}"${more}>
<label for="${id}" class="button">${label}</label>`;

const PICKER = html`<div class="controls">
<div class="control full"><label for="search">Find your site and game</label>
<input type="search" id="search" placeholder="Like stake mines" autocapitalize="off" spellcheck="false">
<div id="found"></div><span class="aside" id="found-note" aria-live="polite"></span></div>
<div class="control"><label for="site">Site</label><select id="site"></select></div>
<div class="control"><label for="game">Game</label><select id="game"></select></div>
</div>
<div id="supplied"></div>
<p class="aside for-files">Leave these empty for a site's own export, which names its games.</p>
<details id="own-scheme"><summary>My site is not on the list</summary>
<p>A scheme file describes a site's algorithm. The manual's guide to scheme files shows how to get one.</p>
<div class="zone" id="scheme-zone">${chooser("scheme-file", "Load a scheme file")}</div></details>`;

const BET = html`<div id="one-bet-form" class="for-bet">
<p class="buttons"><button type="button" id="example"></button></p>
<p class="advice" id="example-note" hidden>This is a made-up example. Press Check, and then change the result to see a MISMATCH.</p>
<fieldset id="bet-part" hidden><legend>The bet</legend><div class="controls" id="bet"></div></fieldset>
<fieldset id="seen-part" hidden><legend>What you saw</legend>
<p class="aside">Leave this empty to see what the seeds give.</p><div class="controls" id="seen"></div></fieldset>
<details id="wager-part" hidden><summary>Check the payout too</summary><div class="controls" id="wager"></div></details>
</div>`;

const FILES = html`<div class="for-files"><div class="control zone"><strong>Your files</strong>
<span class="aside" id="files-help">Your bets or hands, as the site exports them. Add any seeds, saved hashes, mapping
or scheme file here too.</span>
${chooser("files", "Choose or drop files", html` multiple aria-describedby="files-help"`)}<ul id="file-list"></ul></div>
<div class="controls"><div class="control full"><label for="pasted-seeds">Pasted seeds</label>
<span class="aside" id="pasted-help">Any server seeds that the files lack, one on each line</span>
<textarea id="pasted-seeds" rows="3" aria-describedby="pasted-help" autocapitalize="off" autocorrect="off" spellcheck="false"></textarea></div></div>
<details id="columns-part" hidden><summary>Columns</summary>
<p class="aside">Choose the column of each value that was not found or was misread, and press Check.</p>
<div class="controls" id="columns"></div></details>
<label class="choice"><input type="checkbox" id="own-anchors"> In crash, I noted the earlier hashes in these files myself</label>
</div>`;

export const pageDocument = (script: string, licences: string): string =>
  html`${opening("dealproof: verify a provably-fair bet", STYLE + FORM_STYLE, script)}
<h1>dealproof <small>verifier</small></h1>
<p>Check that a poker hand or casino bet follows from its seeds. This page works offline, and nothing leaves it.</p>
<noscript><p>This page needs JavaScript.</p></noscript>
<form id="form" autocomplete="off">
<fieldset class="modes" id="modes"><legend class="spoken">What to check</legend>
<label class="choice"><input type="radio" name="mode" id="one-bet" checked> One bet or hand</label>
<label class="choice"><input type="radio" name="mode" id="many"> A history or log</label>
</fieldset>
${[PICKER, BET, FILES]}
<p class="buttons"><button id="check">Check</button> <button type="button" id="clear">Clear</button>
<button type="button" id="copy-link" class="for-bet">Copy link</button></p>
<div id="link"></div>
</form>
<p id="error" role="alert"></p>
<div id="working" hidden><label for="progress" id="doing"></label><progress id="progress"></progress>
<button type="button" id="stop">Stop</button></div>
<p id="status" class="spoken" role="status"></p>
<section id="result" tabindex="-1" aria-label="Result"></section>
<footer class="aside"><details><summary>dealproof ${VERSION}: licences</summary>${block(licences)}</details></footer>
${closing(script)}`.source;
