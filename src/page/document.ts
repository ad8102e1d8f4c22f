// The verifier page as it is before its script runs. scripts/build-page.js calls this.
import { closing, opening } from "../reports/html/document.js";
import { block, html } from "../reports/html/markup.js";
import { STYLE } from "../reports/html/style.js";
import { CATALOG } from "../schemes/catalog.js";
import { VERSION } from "../version.js";
import { FORM_STYLE } from "./style.js";

const zone = (id: string, label: string, help: string) =>
  html`<div class="control zone"><label for="${id}">${label}</label>
<span class="aside" id="${id}-help">${help}</span>
<input type="file" id="${id}" aria-describedby="${id}-help" multiple></div>`;

export const pageDocument = (script: string, licences: string): string =>
  html`${opening("dealproof: verify a provably-fair bet", STYLE + FORM_STYLE, script)}
<h1>dealproof <small>verifier</small></h1>
<p>Check that a poker hand or casino bet follows from its seeds. This page works offline, and nothing leaves it.</p>
<noscript><p>This page needs JavaScript.</p></noscript>
<form id="form" autocomplete="off">
<fieldset class="modes"><legend class="spoken">What to check</legend>
<label class="choice"><input type="radio" name="mode" id="one-bet" checked> One bet or hand</label>
<label class="choice"><input type="radio" name="mode" id="many"> Histories and logs</label>
</fieldset>
<div class="controls">
<div class="control"><label for="scheme">Scheme</label>
<select id="scheme" aria-describedby="scheme-help"><option value="">None chosen</option>
${CATALOG.map(({ name }) => html`<option>${name}</option>`)}</select>
<span class="aside" id="scheme-help">The site's algorithm<span class="for-files">, unless the records name it</span></span></div>
<div class="control"><label for="scheme-file">Or your own scheme file</label><input type="file" id="scheme-file"></div>
</div>
<div id="bet" class="for-bet"></div>
<div class="for-files">
<div class="controls">
${zone("histories", "Histories", "Drop hand histories, exports or logs here")}
${zone("seeds", "Seeds", "Drop the revealed seeds here, if the histories lack them")}
${zone("commitments", "Commitments", "Optional: the hashes that you saved before play")}
</div>
<label class="choice"><input type="checkbox" id="own-anchors"> In crash, I noted the earlier hashes in these files myself</label>
</div>
<p class="buttons"><button id="check">Check</button>
<button type="button" id="example" class="for-bet">Fill in an example</button>
<button type="button" id="clear">Clear</button></p>
</form>
<div id="working" hidden><label for="progress" id="doing"></label><progress id="progress"></progress>
<button type="button" id="stop">Stop</button></div>
<p id="status" class="spoken" role="status"></p>
<p id="error" role="alert"></p>
<section id="result" tabindex="-1" aria-label="Result"></section>
<footer class="aside"><details><summary>dealproof ${VERSION}: licences</summary>${block(licences)}</details></footer>
${closing(script)}`.source;
