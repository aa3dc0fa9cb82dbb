/** The report's style sheet. */
import { markup } from "./markup.ts";

export const STYLE = markup`
  :root { color-scheme: light; --ink: #16292b; --quiet: #4a5d5e; --rule: #dcded5; }
  * { box-sizing: border-box; }
  body { margin: 0; background: #f7f5ee; color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
  header, main { padding: 2rem max(1rem, 50% - 36rem); }
  header { background: var(--ink); color: #f4f1e6; }
  main { padding-top: 0; }
  h1, h2 { font-family: Georgia, "Times New Roman", serif; line-height: 1.15; }
  h1 { margin: 0 0 0.75rem; font-size: clamp(2rem, 6vw, 3rem); }
  h2 { margin: 3rem 0 1rem; font-size: 1.75rem; }
  h3 { margin: 0 0 0.5rem; font-size: 1rem; }
  h3 span { display: block; }
  p, figcaption { max-width: 52rem; margin: 0.5rem 0; }
  code { font-size: 0.9em; }
  .brand { color: #ffd166; font-size: 0.85rem; font-weight: 600; letter-spacing: 0.08em; text-transform: uppercase; }
  nav { display: flex; flex-wrap: wrap; gap: 0.5rem; margin-top: 1.25rem; }
  nav a { padding: 0.3rem 0.8rem; border: 1px solid #5f7f80; border-radius: 1rem; color: inherit; font-size: 0.9rem; text-decoration: none; }
  nav a:hover { background: #2b4447; }
  .small, .nothing { color: var(--quiet); font-size: 0.9rem; }
  .nothing { font-size: 1rem; font-style: italic; }
  .warning { padding: 0.5rem 1rem; border-left: 4px solid #c04f00; background: #fff; }

  figure { margin: 0; }
  figcaption { margin-top: 1rem; }
  .cards, .plots { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr)); gap: 0 1rem; }
  .cards { gap: 1rem; }
  .cards.four { grid-template-columns: repeat(auto-fit, minmax(min(100%, max(18rem, 40%)), 1fr)); }
  .card, .table { border: 1px solid var(--rule); border-radius: 10px; background: #fff; }
  .card { min-width: 0; padding: 1rem; }
  .legend { display: flex; flex-wrap: wrap; gap: 0.25rem 1.25rem; margin: 0 0 0.75rem; padding: 0; font-size: 0.9rem; }
  .legend li { display: flex; align-items: center; gap: 0.4rem; }

  .table { min-width: 0; margin: 1.5rem 0 0.75rem; overflow: hidden; }
  .table > p { max-width: none; margin: 0.75rem 0.75rem 0.25rem; font-size: 0.9rem; font-weight: 600; }
  /* A shadow at the edge, for as long as there is more to scroll to. */
  .table > div { overflow-x: auto; outline-offset: -2px; background: linear-gradient(#fff, #fff) right / 1.5rem 100% no-repeat local,
    linear-gradient(to left, #0003, #0000) right / 1rem 100% no-repeat; }
  table { width: 100%; border-collapse: collapse; font-size: 0.9rem; font-variant-numeric: tabular-nums; }
  th, td { padding: 0.4rem 0.75rem; text-align: right; }
  td { white-space: nowrap; }
  thead th { color: var(--quiet); font-weight: 400; vertical-align: bottom; }
  tbody tr { border-top: 1px solid var(--rule); }
  tbody th { font-weight: 600; }
  th:first-child, .prose th, .prose td { text-align: left; white-space: normal; }
  .prose tbody th { font-weight: 400; }

  svg { overflow: visible; fill: var(--quiet); font-size: 12px; }
  .plot { display: flex; flex-direction: column; padding: 0 12px 38px 42px; }
  .plot p { margin: 0 0 10px -42px; font-size: 0.85rem; font-weight: 600; }
  .plot > svg { width: 100%; height: 104px; }
  .plot.tall > svg { flex: auto; height: 240px; }
  .card:only-child .plot.low > svg { height: 150px; }
  .strips { padding: 0 14px 0 8px; }
  .strips > svg, .row > svg { display: block; width: 100%; }
  .row p { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; max-width: none; margin: 0.5rem 0 0.15rem; font-size: 0.85rem; }
  .row b { font-weight: 600; }
  path, line { fill: none; stroke: currentColor; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
  .grid { stroke: #e6e8e1; }
  .axis { stroke: #879494; }
  .band { fill: currentColor; stroke: none; opacity: 0.2; }
  .thin { stroke-width: 1; }
  .bold { stroke-width: 2.25; }
  .fit { stroke-width: 1.75; }
  .trail { stroke: #a8467d; stroke-width: 1.25; }
  .start { stroke: #a8467d; stroke-width: 9; stroke-linecap: round; }
  .specks { stroke: #879494; stroke-width: 3; stroke-linecap: round; }
  .dot { fill: #0067a8; fill-opacity: 0.45; stroke: #0067a8; }
  .arrow { fill: #007a5a; stroke: none; }
  .median { stroke-width: 2.5; }
  .part { stroke: #fff; }

  @page { margin: 14mm; }
  @media print {
    :root { font-size: 12px; }
    body, header { background: none; color: var(--ink); }
    header, main { padding: 0; }
    nav { display: none; }
    .brand { color: var(--quiet); }
    h2 { margin-top: 2rem; }
    h2, h3, .table > p, .legend { break-after: avoid; }
    .card, .row, tr, figcaption { break-inside: avoid; }
    figcaption { break-before: avoid; }
    .table { break-inside: avoid; }
    .table, .table > div { overflow: visible; background: none; }
    th, td { padding: 0.3rem 0.5rem; }
    svg { font-size: 10px; }
    .plot > svg { height: 80px; }
    .plot.tall > svg { height: 170px; }
  }
`;
