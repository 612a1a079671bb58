#pragma once

namespace likeness::exports::web {

/// It follows the reader's light or dark setting, and their size of text.
constexpr auto kStyle = R"css(
:root { color-scheme: light dark; --page: #f6f4f0; --card: #fff; --ink: #23211e; --soft: #686259;
  --line: #d9d3c8; --accent: #0b66b2; --row: 13.75rem; scroll-padding-top: 4rem; }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #16171a; --card: #25272c; --ink: #eceae6; --soft: #a6a39d; --line: #3b3e45; --accent: #7ab8f0; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 1.0625rem/1.4 system-ui, sans-serif;
  overflow-wrap: anywhere; }
main, footer { max-width: 1240px; margin: 0 auto; padding: 0 20px; }
h1, h2 { margin: 0; font-family: ui-serif, Georgia, serif; font-weight: 600; line-height: 1.15; }
h1 { font-size: clamp(1.25rem, 8.5vw, 2.75rem); }
h2 { font-size: clamp(1.125rem, 7vw, 1.875rem); }
p { margin: 0; color: var(--soft); }
a { color: inherit; text-decoration: none; }
img { display: block; }
bdi.guess { font-style: italic; }
footer { padding-block: 48px; text-align: center; font-size: .875rem; }

.bar { position: sticky; top: 0; z-index: 1; display: flex; padding: 0 8px; background: var(--page);
  border-bottom: 1px solid var(--line); font-size: min(1em, 6.5vw); white-space: nowrap; }
.bar a { padding: 13px 12px; }
.bar .home { flex: 1; overflow: hidden; text-overflow: ellipsis; font-weight: 600; }
.bar .tab { color: var(--accent); }
.title { padding: 44px 0 28px; text-align: center; }

.people { display: flex; flex-wrap: wrap; justify-content: center; gap: 16px 4px; margin-top: 32px; }
.people a { width: 7rem; text-align: center; font-size: 1rem; }
.portrait { display: block; flex: none; width: 96px; height: 96px; border-radius: 50%; background-size: cover; }
.people .portrait { margin: 0 auto 6px; }
.people a:hover .portrait { outline: 3px solid var(--accent); outline-offset: 2px; }
.years { display: flex; flex-wrap: wrap; justify-content: center; gap: 8px; }
.year, .turn a { padding: 10px 12px; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.year:hover, .turn a:hover { border-color: var(--accent); }
.turn { display: flex; flex-wrap: wrap; gap: 12px; margin-top: 32px; }
.turn .on { margin-left: auto; }
.turn .back::before { content: "‹ "; }
.turn .on::after { content: " ›"; }

section { margin-top: 44px; }
section header { display: flex; flex-wrap: wrap; align-items: center; gap: 14px; margin-bottom: 14px; }
section header div { flex: 1 1 12rem; }
ol { display: flex; flex-wrap: wrap; gap: 24px 12px; margin: 0; padding: 0; list-style: none; }
ol::after { content: ""; flex: 70; }
li, li a { max-width: calc(var(--shape) * var(--row) * 1.6); }
li { flex: calc(var(--shape) * 100) 1 calc(var(--shape) * var(--row)); min-width: 0;
  font-size: 1rem; scroll-margin-top: 25vh; break-inside: avoid; }
li.face { flex: 0 1 9.375rem; }
li.told { min-width: min(100%, 22rem); }
li a { position: relative; display: block; margin-bottom: 4px; overflow: hidden;
  padding-top: min(100% / var(--shape), var(--row) * 1.6);
  border-radius: 8px; background-color: var(--line); background-size: cover; -webkit-print-color-adjust: exact;
  print-color-adjust: exact; }
li b { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 4; overflow: hidden; }
b { font-weight: 600; }
blockquote { margin: 8px 0 0; font-family: ui-serif, Georgia, serif; white-space: pre-line; }
cite { display: block; font: .9375rem/1.4 system-ui, sans-serif; opacity: .75; }
li i { position: absolute; border: 2px solid #fff; border-radius: 50%; box-shadow: 0 0 3px #000a;
  transform: scale(1.35); }
li i.guess { border-style: dotted; }

.viewer nav, .viewer figure { display: none; position: fixed; inset: 0; color: #f2f0ec; }
.viewer nav:target { display: block; z-index: 3; outline: none; pointer-events: none; }
.viewer nav:target ~ figure { display: flex; z-index: 2; flex-direction: column; margin: 0;
  padding-top: calc(28px + 1.5rem); background: #101113; }
html:has(.viewer nav:target) { overflow: hidden; }
.viewer figure img { flex: 1; width: 100%; min-height: 0; object-fit: contain; }
.viewer nav p { margin: 0 8rem 0 0; padding: 15px 16px; overflow: hidden; white-space: nowrap;
  text-overflow: ellipsis; color: inherit; }
.viewer nav a { position: absolute; pointer-events: auto; -webkit-tap-highlight-color: transparent; }
.close { top: 0; right: 0; padding: 15px 16px; }
.close::after { content: " ✕"; }
.next, .previous { top: 20%; bottom: 36%; display: flex; align-items: center; width: 28%; padding: 8px; font-size: 0; }
.next { right: 0; justify-content: flex-end; }
.next::after, .previous::after { content: "‹"; width: 44px; height: 44px; border-radius: 50%; background: #0009;
  font-size: 30px; line-height: 40px; text-align: center; }
.next::after { content: "›"; }
figcaption { max-height: 36%; padding: 12px 16px 16px; overflow: auto; text-align: center; }
figcaption p { color: inherit; }
figcaption blockquote { max-width: 40em; margin: 12px auto 0; }
.sitter { display: inline-block; margin: 4px 2px; padding: 9px 12px; border-radius: 20px; background: #2c2f35; }

@media (max-width: 640px) {
  :root { --row: 9.375rem; }
  main, footer { padding-inline: 10px; }
}
@media (max-height: 480px) {
  .viewer nav:target ~ figure { flex-direction: row; padding-top: 0; }
  .viewer figure img { min-width: 0; }
  .viewer nav p { display: none; }
  .next { right: 26%; }
  figcaption { width: 26%; max-height: none; margin-top: calc(28px + 1.5rem); }
}
@media print { nav { display: none !important; } section header { break-after: avoid; } }
)css";

}  // namespace likeness::exports::web
