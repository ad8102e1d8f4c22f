/** Lays out each row of these tables as a card, with a heading above each value. */
const asCards = (tables: string) => `
${tables} thead, ${tables} td:empty { display: none; }
${tables} tbody tr { display: flex; flex-wrap: wrap; gap: .3rem 1.25rem; padding: .5rem 0; border-bottom: 1px solid var(--line); }
${tables} tbody tr td { width: auto; min-width: 0; padding: 0; border: 0; text-align: left; overflow-wrap: anywhere; }
${tables} td::before { content: attr(data-heading); display: block; color: var(--faint); font-size: .75rem; }`;

/** The style sheet of the report, on which the verifier page's builds. Print is always light. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #fff; --panel: #f4f5f7; --ink: #1b1f24; --faint: #565e69; --line: #d3d7dd; --edge: #7d8590;
  --face: #fff; --red-suit: #c4161c;
  --match: #116932; --match-wash: #e7f6ec;
  --mismatch: #b3141b; --mismatch-wash: #fdecec;
  --unverified: #7a5200; --unverified-wash: #fff5d9;
  --mono: ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #14171b; --panel: #1e2329; --ink: #e8ebef; --faint: #a5aeb9; --line: #363d46;
    --face: #2c333c; --red-suit: #ff9490;
    --match: #6fdc94; --match-wash: #14291c;
    --mismatch: #ff8f8a; --mismatch-wash: #371a1b;
    --unverified: #f0c55a; --unverified-wash: #302711;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; }
main { max-width: 58rem; margin: 0 auto; padding: 1.25rem 1rem 3rem; overflow-wrap: anywhere; }
h1 { margin: 0 0 .75rem; font-size: 1.5rem; }
h1 small { color: var(--faint); font-size: inherit; font-weight: 400; }
h2 { margin: 2rem 0 .5rem; font-size: 1.15rem; }
.section { margin-top: 1.5rem; }
.section > summary h2 { display: inline; }
p, ul { margin: .5rem 0; }
ul { padding-left: 1.25rem; }
code, pre { font: .85rem/1.5 var(--mono); white-space: pre-wrap; }
pre { margin: .5rem 0; padding: .6rem .8rem; border-radius: .4rem; background: var(--panel); }
summary { padding: .3rem 0; cursor: pointer; }
dl { display: grid; grid-template-columns: 8.5rem minmax(0, 1fr); gap: .25rem .75rem; margin: 1rem 0; }
dt, em, .aside, .reason, .label, .note, .legend { color: var(--faint); }
dd { margin: 0; }
table { width: 100%; margin: 1rem 0; border-collapse: collapse; font-size: .9rem; }
th, td { padding: .35rem .5rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
th { overflow-wrap: normal; }
.pots td:not(:last-child) { width: 30%; overflow-wrap: normal; }
.totals :is(th, td):not(:first-child) { text-align: right; white-space: nowrap; }
.records td:first-child { width: 40%; }
.aside, .inputs, .legend { font-size: .9rem; }
.inputs code { padding: .1rem .2rem; border-radius: .2rem; background: var(--panel); white-space: break-spaces; }
.files dl { display: block; }
.reason { white-space: nowrap; }
.reason::before { content: "["; }
.reason::after { content: "]"; }

.match { --tone: var(--match); --wash: var(--match-wash); }
.mismatch { --tone: var(--mismatch); --wash: var(--mismatch-wash); }
.unverified { --tone: var(--unverified); --wash: var(--unverified-wash); }
.badge { margin-right: .3rem; color: var(--tone); white-space: nowrap; }
.verdict { padding: .8rem 1.1rem; border: 2px solid var(--tone); border-radius: .6rem; background: var(--wash); }
.verdict h2 { margin: 0; font-size: 1.8rem; line-height: 1.3; }
.verdict p { margin: .3rem 0; }
.record { margin: .6rem 0; padding: .3rem .8rem; border: 1px solid var(--line); border-radius: .6rem; }
.message { display: block; }
.hint { margin: 1rem 0; padding-left: .8rem; border-left: 4px solid var(--unverified); }

.panels { display: flex; flex-wrap: wrap; gap: .75rem; margin: .75rem 0 .5rem; }
figure { flex: 1 1 20rem; min-width: 0; margin: 0; padding: .6rem .8rem .8rem; border-radius: .6rem; background: var(--panel); }
figcaption { margin-bottom: .4rem; font-weight: 600; }
.row { display: flex; align-items: center; gap: .4rem; margin-top: .4rem; }
.label { flex: 0 0 3.6rem; font-size: .85rem; line-height: 1.2; }
.cells { display: flex; flex: 1; flex-wrap: wrap; align-items: center; gap: .4rem; min-width: 0; }
.note { font-size: .85rem; white-space: pre; }
.cell {
  position: relative; display: inline-flex; flex-direction: column; align-items: center; justify-content: center;
  padding: .3rem .6rem; border: 1px solid var(--edge); border-radius: .35rem; background: var(--face);
  font-weight: 600; line-height: 1.1;
}
.cell i { font-style: normal; }
.cards .cell { width: 2.2rem; height: 3rem; padding: 0; font-size: 1.1rem; }
.cards .row { min-height: 3rem; }
.cards .label { display: flex; align-items: center; align-self: flex-start; min-height: 3rem; }
.cards:has(.cell:nth-child(9)) figure { flex-basis: 100%; }
.table figure { display: grid; grid-template-columns: repeat(auto-fill, minmax(12.4rem, 1fr)); align-content: start; }
.table :is(figcaption, .row:has(.cell:nth-child(3))) { grid-column: 1 / -1; }
.table .label { flex-basis: 3rem; }
.table .cells:not(:has(.cell))::before { content: "not shown"; color: var(--faint); font: italic .85rem system-ui, sans-serif; }
.hearts, .diamonds { color: var(--red-suit); }
.grid .cells { flex-wrap: nowrap; }
.grid .cell {
  flex: 0 1 2.8rem; min-width: 0; height: 2.6rem; padding: 0; border-color: var(--line);
  color: var(--faint); font-size: .8rem; font-weight: 400; white-space: nowrap;
}
.grid .cell i { font-size: 1.1rem; }
:is(.roll, .multiplier) .cell { padding: .6rem 1.1rem; font-size: 1.8rem; }
.symbols .label { flex-basis: 4.8rem; }
.slots .row:not(:has(.label)) { padding-left: 4rem; }
.slots .cells { flex-wrap: nowrap; gap: .2rem; }
.slots .cell { flex: 0 1 4.2rem; min-width: 0; padding: .4rem 0; font-size: min(.8rem, 2.6vw); }
.plinko .row { margin-top: .3rem; }
.plinko .cells { flex-wrap: nowrap; gap: 1rem; }
.plinko figure { overflow: hidden; }
.plinko .cell.wrong::after { top: .1rem; right: -.9rem; }
.plinko .cell { flex: none; min-width: 1.7rem; padding: .1rem .3rem; font-size: .85rem; }
.plinko .note { color: var(--ink); font: min(.9rem, 3vw) var(--mono); }
.panels .cell.hit { border-color: var(--ink); background: var(--ink); color: var(--page); font-weight: 600; }
.cell.unseen, .panels .cell.hit.unseen { border: 1px dashed var(--edge); background: none; font-weight: 400; }
.panels .cell.hit.unseen { color: var(--ink); }
.cell.wrong { outline: 3px solid var(--mismatch); outline-offset: -1px; }
.cell.wrong::after {
  content: "≠"; position: absolute; z-index: 1; top: -.45rem; right: -.45rem; width: 1rem; border-radius: 50%;
  background: var(--mismatch); color: var(--page); font: 700 .8rem/1rem system-ui, sans-serif; text-align: center;
}
.legend { display: flex; flex-wrap: wrap; gap: .25rem 1.25rem; }
.legend .cell { width: 1rem; height: 1.1rem; margin-right: .4rem; padding: 0; vertical-align: -.2rem; }

.wide { overflow-x: auto; }
.lines :is(th, td) { text-align: right; overflow-wrap: normal; }
${[1, 2, 3, 4, 5, 6].map((count) => `.words-${count} tr > :nth-child(-n + ${count})`).join(", ")} { text-align: left; }
${asCards(".crowded")}
.balance { margin: .75rem 0; }
.plot { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: .4rem .6rem; margin-top: 1rem; color: var(--faint); font-size: .8rem; }
.plot svg { width: 100%; height: 15rem; overflow: visible; }
.plot svg * { fill: none; stroke: var(--line); stroke-linejoin: round; vector-effect: non-scaling-stroke; }
.plot .scale { display: flex; flex-direction: column; justify-content: space-between; line-height: 0; text-align: right; white-space: nowrap; }
.plot .span { display: flex; grid-column: 2; justify-content: space-between; }
.plot svg .zero { stroke: var(--edge); }
.plot svg .actual { stroke: var(--ink); stroke-width: 2; }
.plot svg .expected { stroke: var(--faint); stroke-width: 2; stroke-dasharray: 6 5; }
.plot svg .wrong { stroke: var(--mismatch); stroke-width: 11; stroke-linecap: round; }
.key { display: inline-block; width: 1.5rem; margin-right: .4rem; border-top: 2px solid var(--ink); vertical-align: middle; }
.key.expected { border-top: 2px dashed var(--faint); }
.key.wrong { width: 0; border: .35rem solid var(--mismatch); border-radius: 50%; }

@media (max-width: 34rem) {
  dl { display: block; }
  dd { margin-bottom: .4rem; }
  th, td { padding-inline: .25rem; font-size: .8rem; }
  .record, figure { padding-inline: .5rem; }
  ${asCards(":is(.lines, .records)")}
}
@media print {
  html { font-size: 12px; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
  main { max-width: none; padding: 0; }
  .wide { overflow: visible; }
  .lines td { overflow-wrap: anywhere; }
  .record, .verdict, figure, tr { break-inside: avoid; }
  h2, [open] > summary { break-after: avoid; }
  summary { list-style: none; }
  h2 { margin-top: 1.25rem; }
  .section { margin-top: .5rem; }
  .section:not([open]) > summary::after { content: ": not printed."; }
  .section:not([open]) > summary h2 { font: inherit; }
  .definition pre { white-space: normal; }
}
`;
