#pragma once

namespace likeness::exports {

/// The HTML album's style sheet. It follows the reader's light or dark setting.
constexpr auto kAlbumStyle = R"css(
:root { color-scheme: light dark; --page: #f6f4f0; --card: #fff; --ink: #23211e; --soft: #686259;
  --line: #cfc8bc; --accent: #0b66b2; }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #16171a; --card: #212328; --ink: #eceae6; --soft: #a6a39d; --line: #4b4e56; --accent: #7ab8f0; }
}
* { box-sizing: border-box; }
body { max-width: 1180px; margin: 0 auto; padding: 0 24px 48px; background: var(--page); color: var(--ink);
  font: 15px/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
h1, h2 { margin: 0; font-family: ui-serif, Georgia, serif; font-weight: 600; line-height: 1.15; }
h1 { font-size: 44px; }
h2 { font-size: 28px; }
p { margin: 6px 0 0; color: var(--soft); }
a { color: inherit; text-decoration: none; }
img { display: block; }
body > header { padding: 52px 0 28px; text-align: center; }
nav { display: flex; flex-wrap: wrap; justify-content: center; gap: 16px 8px; margin-bottom: 40px; }
nav a { width: 104px; text-align: center; font-size: 14px; }
nav img { width: 84px; height: 84px; margin: 0 auto 8px; border-radius: 50%; }
nav a:hover img { outline: 3px solid var(--accent); outline-offset: 2px; }
nav bdi, .others bdi { display: block; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
section { margin-bottom: 24px; padding: 28px; border-radius: 18px; background: var(--card);
  box-shadow: 0 1px 3px #0002; scroll-margin-top: 16px; }
section.person { display: grid; grid-template-columns: 300px 1fr; gap: 32px; align-items: start; }
section.person > header { position: sticky; top: 20px; }
figure { margin: 18px 0 0; }
figure img { max-width: 100%; max-height: 380px; border-radius: 12px; }
figcaption { margin-top: 8px; color: var(--soft); font-size: 13px; }
figcaption strong { margin-right: 6px; color: var(--accent); }
ol, ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(112px, 1fr)); gap: 22px 0;
  margin: 0; padding: 0; list-style: none; }
li { min-width: 0; text-align: center; font-size: 12.5px; break-inside: avoid; }
li img { width: calc(100% - 12px); height: auto; aspect-ratio: 1; margin: 0 auto 6px; border-radius: 10px; }
li small { display: block; color: var(--soft); font-size: inherit; }
ol li i { position: relative; display: block; height: 14px; margin: 8px 0 2px; }
ol li i::before, ol li i::after { content: ""; position: absolute; }
ol li i::before { top: 6px; left: 0; right: 0; border-top: 2px solid var(--line); }
ol li.guessed i::before { border-top-style: dotted; }
ol li:first-child i::before { left: 50%; }
ol li:last-child i::before { right: 50%; }
ol li i::after { top: 2px; left: calc(50% - 5px); width: 10px; height: 10px; border-radius: 50%;
  box-sizing: border-box; border: 2px solid var(--accent); background: var(--accent); }
ol li.guessed i::after { background: var(--card); }
li.missing img { filter: grayscale(1); opacity: .6; }
.others ul { margin-top: 20px; grid-template-columns: repeat(auto-fill, minmax(96px, 1fr)); }
footer { text-align: center; font-size: 13px; }
@media (max-width: 760px) {
  body { padding: 0 12px 32px; }
  h1 { font-size: 32px; }
  section { padding: 18px; }
  section.person { grid-template-columns: 1fr; gap: 20px; }
  section.person > header { position: static; }
  ol { grid-template-columns: repeat(auto-fill, minmax(92px, 1fr)); }
}
@media print { nav { display: none; } section { box-shadow: none; } }
)css";

}  // namespace likeness::exports
