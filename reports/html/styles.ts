/** A level, status or outcome used as a class sets `--tone`, which the element and its children paint with. */
export const STYLES = `
:root {
  color-scheme: light dark;
  --page: #f5f6f8; --card: #fff; --ink: #1b2028; --dim: #59626f; --line: #dde1e7; --link: #1a5bc4;
  --red: #bf2330; --amber: #8a5700; --teal: #086a80; --green: #17703a; --violet: #7440bd;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #101318; --card: #191d24; --ink: #e4e8ee; --dim: #9aa4b2; --line: #2d333d; --link: #85b4ff;
    --red: #ff858b; --amber: #e9b552; --teal: #62c8de; --green: #66cf8b; --violet: #c2a1f7;
  }
}
.MUST, .DEFECT, .fail, .failed { --tone: var(--red); }
.SHOULD { --tone: var(--amber); }
.COMPAT { --tone: var(--teal); }
.pass, .passed { --tone: var(--green); }
.blocked, .unjudged { --tone: var(--violet); }
.skip { --tone: var(--dim); }

* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
main { max-width: 74rem; margin: auto; padding: 1.5rem clamp(.6rem, 3vw, 2rem); }
article { margin-top: 2.5rem; scroll-margin-top: 5rem; }
footer { margin-top: 2rem; }
h1 { margin: 0 0 .75rem; font-size: 1.6rem; line-height: 1.25; }
h2 { margin: 1.5rem 0 .6rem; font-size: 1.1rem; }
h3 { margin: .75rem 0 .25rem; font-size: .9rem; }
p { margin: .4rem 0; }
ul { margin: 0; padding-left: 1.1rem; }
a { color: var(--link); text-decoration: none; }
a:hover { text-decoration: underline; }
summary { cursor: pointer; }
code, pre { font: .82rem/1.5 ui-monospace, Menlo, Consolas, monospace; }
pre { margin: 0; padding: .2rem .5rem; border-radius: 4px; background: var(--page); white-space: pre-wrap; word-break: break-all; }
dl { display: grid; grid-template-columns: 5.5rem minmax(0, 1fr); gap: .3rem .75rem; align-items: baseline; margin: .4rem 0; }
dd { margin: 0; }
dt, .note { color: var(--dim); font-size: .82rem; font-weight: 400; }
.command { user-select: all; }

.card, .verdict { margin: 0 0 .75rem; padding: .75rem 1rem; border: 1px solid var(--line); border-radius: 8px; background: var(--card); }
.card > h2 { margin-top: 0; }
figure { margin: 0 0 1rem; } figure img { max-width: 100%; border: 1px solid var(--line); }
.flagged, .verdict { border-left: 4px solid var(--tone); }
.verdict, .badge, .matrix td { background: color-mix(in srgb, var(--tone) 11%, var(--card)); }
.verdict strong { margin-right: .6rem; color: var(--tone); font-size: 1.3rem; }
.badge { margin-right: .5rem; padding: .15rem .45rem; border-radius: 4px; color: var(--tone); font-size: .75rem; font-weight: 700; white-space: nowrap; }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 30rem), 1fr)); gap: 0 .75rem; }

.matrix { width: 100%; border-spacing: 3px; font-size: .85rem; font-variant-numeric: tabular-nums; }
.matrix th { font-weight: 500; overflow-wrap: normal; }
.matrix th:first-child { text-align: left; }
.matrix thead { color: var(--dim); font-size: .75rem; }
.matrix td { padding: .15rem .2rem; border-radius: 4px; color: var(--tone); font-weight: 700; text-align: center; }
.matrix td.pass, .matrix td.skip { background: none; font-weight: 400; }

.filters { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: .3rem 1rem; align-items: center; padding: .6rem 0; border-bottom: 1px solid var(--line); background: var(--page); }
.filters label { display: flex; gap: 0 .4rem; align-items: center; color: var(--dim); font-size: .85rem; }
.filters output:empty { display: none; }
select { padding: .3rem; border: 1px solid var(--line); border-radius: 6px; background: var(--card); color: var(--ink); font: inherit; }

.id { margin-right: .6rem; font-size: .92rem; font-weight: 700; }
summary > h2 { display: inline; margin-right: .6rem; }
section.group { margin-bottom: 1.5rem; }
summary > .note { display: inline-block; }
.finding { margin: .5rem 0; padding-bottom: .5rem; border-bottom: 1px solid var(--line); }
.rules { padding: 0; list-style: none; font-size: .85rem; }
.rules li { display: grid; grid-template-columns: 1rem 18rem minmax(0, 1fr) auto; gap: 0 .6rem; align-items: baseline; padding: .2rem 0; }
.rules li + li { border-top: 1px solid var(--line); }
.mark { color: var(--tone); }

@media (max-width: 60rem) {
  .rules li { grid-template-columns: 1rem minmax(0, 1fr); gap: 0 .3rem; }
  .rules li > :not(.mark) { grid-column: 2; }
}
@media (max-width: 34rem) {
  .card, .verdict { padding: .6rem; }
  .flagged dl { grid-template-columns: minmax(0, 1fr); gap: .1rem; }
  .matrix { border-spacing: 2px; font-size: .72rem; }
  .matrix thead { font-size: .68rem; }
  .filters label { flex: 1; flex-direction: column; align-items: stretch; }
  .filters output { width: 100%; }
}
@media print { .filters { display: none; } }
`;
