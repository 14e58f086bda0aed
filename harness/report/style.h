// The page's style sheet.
#pragma once

#include <string_view>

namespace jitquake::harness {

inline constexpr std::string_view styleSheet = R"(
:root { color-scheme: light dark; --page: #fff; --card: #f4f5f7; --ink: #1b1f24; --faint: #565f6b;
  --rule: #d5d9df; --link: #0b57c2; --new: #b3261e; --regressed: #8a2bb8; --known: #565f6b;
  --fixed: #17703a; }
@media (prefers-color-scheme: dark) {
  :root { --page: #14171b; --card: #1f242b; --ink: #e6e9ed; --faint: #a2abb7; --rule: #39414b;
    --link: #7db4ff; --new: #ff8f85; --regressed: #d9a3f5; --known: #a2abb7; --fixed: #6fd394; }
}
* { box-sizing: border-box; }
body { max-width: 72rem; margin: 0 auto; padding: 1rem; background: var(--page); color: var(--ink);
  font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: .5rem 0 0; font-size: 1.6rem; }
h2 { margin: 2rem 0 .5rem; font-size: 1.2rem; }
a { color: var(--link); }
small, .faint, dt, figcaption { color: var(--faint); }
code, pre { font: .85rem/1.4 ui-monospace, monospace; }
pre { max-height: 28rem; margin: .5rem 0; padding: .6rem; overflow: auto; background: var(--page);
  overflow-wrap: normal; }
nav { display: grid; grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr)); gap: .5rem; }
nav a { padding: .6rem .8rem; border-radius: .4rem; background: var(--card); color: var(--ink);
  text-decoration: none; }
nav b { display: block; font-size: 1.7rem; }
.new { --mark: var(--new); } .regressed { --mark: var(--regressed); }
.known { --mark: var(--known); } .fixed { --mark: var(--fixed); }
nav b, summary b { color: var(--mark); }
details { margin: .4rem 0; padding: .5rem .8rem; border-radius: .4rem; background: var(--card); }
summary { cursor: pointer; }
summary small { display: block; }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: .15rem 1rem; }
dd { margin: 0; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; font-size: .9rem; overflow-wrap: normal; white-space: nowrap; }
th, td { padding: .25rem .7rem; border-bottom: 1px solid var(--rule); text-align: right; }
th:first-child, td:first-child { padding-left: 0; text-align: left; }
td.has { color: var(--new); } td.lacks { color: var(--fixed); }
.plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr)); gap: 1rem; }
figure { max-width: 28rem; margin: 0; }
svg text { fill: var(--faint); font-size: 11px; }
svg .grid { stroke: var(--rule); }
svg polyline { fill: none; stroke: var(--link); stroke-width: 2; stroke-linejoin: round; }
svg circle { fill: var(--link); }
)";

} // namespace jitquake::harness
