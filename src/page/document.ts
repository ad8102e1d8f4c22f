// The verifier page as it is before its script runs. scripts/build-page.js calls this.
import { closing, opening } from "../reports/html/document.js";
import { block, html, type Markup } from "../reports/html/markup.js";
import { STYLE } from "../reports/html/style.js";
import { VERSION } from "../version.js";
import { FORM_STYLE } from "./style.js";

/** The input itself is hidden, because it would say "No file chosen" once its files have been taken. */
const chooser = (id: string, label: string, many: boolean) =>
  html`<input type="file" class="spoken" id="${id}"${many && html` multiple aria-labelledby="${id}-title" aria-describedby="${id}-help"`}>
<label for="${id}" class="button">${label}</label>`;

const zone = (id: string, title: string, help: string, more?: Markup) =>
  html`<div class="control zone"><strong id="${id}-title">${title}</strong>
<span class="aside" id="${id}-help">${help}</span>
${chooser(id, "Choose or drop files", true)}<div class="chosen-files" id="${id}-chosen"></div>${more}</div>`;

const PICKER = html`<div class="controls">
<div class="control full"><label for="search">Find your site and game</label>
<input type="search" id="search" placeholder="Like stake mines" autocapitalize="off" spellcheck="false">
<div id="found"></div><span class="aside" id="found-note" aria-live="polite"></span></div>
<div class="control"><label for="site">Site</label><select id="site"></select></div>
<div class="control"><label for="game">Game</label><select id="game"></select></div>
</div>
<p class="aside for-files">Leave these empty for a site's own export, which names its games.</p>
<details id="own-scheme"><summary>My site is not on the list</summary>
<p>A scheme file describes a site's algorithm. The manual's guide to scheme files shows how to get one.</p>
<div class="zone" id="scheme-zone">${chooser("scheme-file", "Load a scheme file", false)}</div></details>`;

const BET = html`<div id="one-bet-form" class="for-bet">
<p class="buttons"><button type="button" id="example"></button></p>
<p class="advice" id="example-note" hidden>This is a made-up example. Press Check, and then change a value to see a MISMATCH.</p>
<fieldset id="bet-part" hidden><legend>The bet</legend><div class="controls" id="bet"></div></fieldset>
<fieldset id="seen-part" hidden><legend>What you saw</legend>
<p class="aside">Leave this empty to see what the seeds give.</p><div class="controls" id="seen"></div></fieldset>
<details id="wager-part" hidden><summary>Check the payout too</summary><div class="controls" id="wager"></div></details>
</div>`;

const PASTED_SEEDS = html`<label for="pasted-seeds" class="aside">Or paste them, one on each line</label>
<textarea id="pasted-seeds" autocapitalize="off" autocorrect="off" spellcheck="false"></textarea>`;

const FILES = html`<div class="for-files"><div class="controls">
${zone("histories", "Histories", "Your bets or hands, as the site exports them")}
${zone("seeds", "Seeds", "The revealed server seeds, if the histories lack them", PASTED_SEEDS)}
${zone("commitments", "Saved hashes", "Optional: the hashes that you saved before play")}
</div>
<details><summary>I have an operator's own dump</summary>
${zone("mapping", "Mapping", "A mapping file, with any scheme files that it names")}</details>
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
<p class="buttons"><button id="check">Check</button> <button type="button" id="clear">Clear</button></p>
</form>
<p id="error" role="alert"></p>
<div id="working" hidden><label for="progress" id="doing"></label><progress id="progress"></progress>
<button type="button" id="stop">Stop</button></div>
<p id="status" class="spoken" role="status"></p>
<section id="result" tabindex="-1" aria-label="Result"></section>
<footer class="aside"><details><summary>dealproof ${VERSION}: licences</summary>${block(licences)}</details></footer>
${closing(script)}`.source;
