export const STYLESHEET = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --text: #1b2230; --quiet: #5b6577; --rule: #e1e5ec;
  --blue: #2563eb; --amber: #b45309; --violet: #7c3aed; --green: #0b7a55; --red: #d1242f; --pink: #c2188b;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0f131a; --card: #181e28; --text: #e6eaf1; --quiet: #98a3b5; --rule: #2a3341;
    --blue: #6ea8ff; --amber: #f2b24c; --violet: #b79bff; --green: #4cd1a0; --red: #ff7b80; --pink: #f58fd5;
  }
}
.elbowroom, .look-up { --hue: var(--blue) }
.slidingWindow, .clip { --hue: var(--amber) }
.maskOldResults, .mask { --hue: var(--violet) }
.cutToHalf, .summary { --hue: var(--green) }
.cutAtTrigger { --hue: var(--pink) }
.noCompaction, .cut { --hue: var(--quiet) }
.failure, .broken { --hue: var(--red) }

* { box-sizing: border-box }
body { margin: 0; background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif }
main { max-width: 1040px; margin: auto; padding: 32px clamp(12px, 3vw, 28px); overflow-wrap: anywhere }
h1 { margin: 0 0 12px; font-size: 26px; line-height: 1.2 }
h1 small { display: block; margin-bottom: 4px; color: var(--blue); font-size: 13px }
h2 { margin: 0; font-size: 17px }
h3 { margin: 14px 0 6px; font-size: 14px }
p { margin: 2px 0 12px; color: var(--quiet); font-size: 14px }
section, .tile { background: var(--card); border: 1px solid var(--rule); border-radius: 10px }
section { margin-top: 14px; padding: 18px clamp(12px, 2.5vw, 22px) }
dl, dd { margin: 0 }
dt { color: var(--quiet); font-size: 13px }
.setup { display: flex; flex-wrap: wrap; gap: 6px 28px; font-size: 14px }
.tiles { display: grid; grid-template-columns: repeat(4, 1fr); gap: 14px; margin-top: 20px }
.tile { padding: 12px 16px; color: var(--quiet); font-size: 13px }
.tile b { display: block; color: var(--hue, var(--text)); font-size: 26px; line-height: 1.3 }

figure { margin: 0 10px 0 64px; color: var(--quiet); font-size: 12px; white-space: nowrap }
figcaption { display: flex; flex-wrap: wrap; gap: 2px 18px; margin: 0 0 8px -64px; font-size: 13px }
.key::before { content: ""; display: inline-block; width: 16px; margin-right: 6px; vertical-align: middle; border-top: 3px solid var(--hue) }
.key.noCompaction::before { border-top-style: dotted }
.plot { position: relative; height: 230px }
.plot svg { position: absolute; width: 100%; height: 100%; overflow: visible }
polyline { fill: none; stroke: var(--hue); stroke-width: 1.75; stroke-linejoin: round; vector-effect: non-scaling-stroke }
polyline.noCompaction { stroke-dasharray: 3 4 }
polygon { fill: var(--hue); opacity: .12 }
.grid, .limit { position: absolute; width: 100%; border-top: 1px solid var(--rule) }
.limit { border-top: 1.5px dashed var(--red); color: var(--red) }
.limit span { position: absolute; right: 0; bottom: 3px }
.grid span, .lane span { position: absolute; right: calc(100% + 12px); top: 50%; translate: 0 -50% }
.axis, .lane { position: relative; height: 24px }
.axis i, .mark { position: absolute; top: 50%; translate: -50% -50%; font-style: normal }
.axis-title { text-align: center }
.lane { color: var(--hue); background: linear-gradient(var(--rule) 0 0) center / 100% 1px no-repeat }
.mark { width: 11px; height: 11px; border: 1px solid var(--card); border-radius: 50%; background: var(--hue) }
.mark::after { content: ""; position: absolute; inset: -7px -1px }
.mark:hover, .mark:focus { scale: 1.5; z-index: 1 }

.scroll { overflow-x: auto; margin: 16px 0 10px }
table { width: 100%; border-collapse: collapse; font-size: 14px; overflow-wrap: normal; font-variant-numeric: tabular-nums }
th, td { padding: 6px 0 6px 14px; border-bottom: 1px solid var(--rule); text-align: right; font-weight: 400 }
td { white-space: nowrap }
td span { color: var(--hue) }
th:first-child { padding-left: 0; text-align: left }
thead th { color: var(--quiet); font-size: 13px; vertical-align: bottom }
tr.ours > * { font-weight: 600 }

summary { cursor: pointer }
.event { border-top: 1px solid var(--rule); scroll-margin-top: 12px }
.event[open] { padding-bottom: 14px }
.event p { margin-bottom: 2px }
.event > summary { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 8px; padding: 9px 0 }
.event > summary::before { content: ""; border: 5px solid transparent; border-right: 0; border-left: 7px solid var(--quiet) }
.event[open] > summary::before { rotate: 90deg }
.event b { min-width: 4.6em; font-weight: 600 }
.tag { padding: 0 8px; border: 1px solid; border-radius: 10px; color: var(--hue); font-size: 12px }
.sizes { margin-left: auto; color: var(--quiet); font-size: 13px }
pre { max-height: 360px; margin: 4px 0; padding: 12px; overflow: auto; border-radius: 8px; background: var(--page); font: 12.5px/1.5 var(--mono); white-space: pre-wrap }
.message > summary { display: grid; grid-template-columns: 3em 5.4em 7em minmax(0, 1fr); padding: 2px 0; color: var(--quiet); font-size: 12.5px }
.message > summary:hover { background: var(--page) }
code { overflow: hidden; color: var(--text); font-family: var(--mono); text-overflow: ellipsis; white-space: nowrap }
footer { margin-top: 18px }
footer p { margin-bottom: 4px; font-size: 13px }

@media (max-width: 640px) {
  .tiles { grid-template-columns: 1fr 1fr; gap: 10px }
  .plot { height: 180px }
  th, td { padding-left: 6px; font-size: 12px }
  thead th { font-size: 11px }
  .mark { width: 8px; height: 8px }
}
`;
