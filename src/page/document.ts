// The verifier page as it is before its script runs. scripts/build-page.js calls this.
import { closing, opening } from "../reports/html/document.js";
import { block, html, type Markup } from "../reports/html/markup.js";
import { STYLE } from "../reports/html/style.js";
import { VERSION } from "../version.js";
import { FORM_STYLE } from "./style.js";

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
