"""The journal as one HTML page, with no script and nothing to fetch."""

import re
from html import escape

from solo.journal.journal import Block, Journal

_DIE = re.compile(r"\[(\d{1,4})\]")
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_STYLE = """
:root { color-scheme: light dark; --paper: #fbf8f1; --ink: #26221c; --faint: #675f52; --rule: #d8d0bf;
  --own: #86361b; --tint: #f2ecde; }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #1b1916; --ink: #e6dfd1; --faint: #a69d8c; --rule: #453f35;
    --own: #e9a27f; --tint: #26231e; }
}
body { max-width: 37rem; margin: 0 auto; padding: 3.5rem 1.25rem 5rem; background: var(--paper);
  color: var(--ink); font: 1.125rem/1.6 Charter, "Iowan Old Style", Georgia, serif; overflow-wrap: anywhere; }
header, .end { text-align: center; }
header { margin-bottom: 2.5rem; }
header p { margin: .4rem 0; color: var(--faint); }
h1 { margin: 0 0 .75rem; font-size: 2.3rem; font-weight: normal; line-height: 1.15; }
h2 { margin: 2.75rem 0 1rem; padding-top: 1.5rem; border-top: 1px solid var(--rule); font-size: 1.45rem;
  font-weight: normal; break-after: avoid; }
p { margin: 0 0 .9rem; }
.about, .deed, .oracle, .end { font-style: italic; }
.words, .deed { color: var(--own); }
.words { font-weight: bold; }
.entry { margin: 0; padding: .45rem 1rem; border-left: 3px solid var(--own); background: var(--tint); }
.entry + :not(.entry, h2) { margin-top: .9rem; }
.end { margin-top: 2.5rem; }
aside, label, .byline { color: var(--faint); font: .82rem/1.65 system-ui, sans-serif; }
aside { margin: 0 0 .9rem; padding-left: 1rem; border-left: 2px solid var(--rule); }
.designer { border-left-style: dashed; font-style: italic; }
.die { display: inline-block; min-width: 1.3em; border: 1px solid; border-radius: .25em; line-height: 1.3;
  text-align: center; }
body:has(#rolls:not(:checked)) .rules { display: none; }
@media print { label { display: none; } body { padding: 0; background: none; } }
"""
_SHAPES = {
    "scene": "<h2>{}</h2>",
    "ending": "<h2>{}</h2>",
    "prose": "<p>{}</p>",
    "oracle": '<p class="oracle">The oracle: {}</p>',
    "rules": '<aside class="rules">{}</aside>',
    "designer": '<aside class="designer">By hand: {}</aside>',
}


def render(journal: Journal) -> str:
    title = escape(journal.title)
    has_rolls = any(block.kind == "rules" for block in journal.blocks)
    lines = [
        "<!doctype html>",
        '<html lang="en">',
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        f"<title>{title}</title>",
        f"<style>{_STYLE}</style>",
        f"<header>\n<h1>{title}</h1>",
        *[f'<p class="about">{escape(journal.about)}</p>'] * bool(journal.about),
        f'<p class="byline">{escape(journal.byline)}</p>',
        *['<label><input type="checkbox" id="rolls" checked> Show the rolls</label>'] * has_rolls,
        "</header>\n<main>",
        *map(_block, journal.blocks),
        "</main>\n</html>\n",
    ]
    return "\n".join(lines)


def _block(block: Block) -> str:
    text = "<br>\n".join(map(escape, block.lines))
    if block.kind == "rules":
        text = _DIE.sub(r'<span class="die">\1</span>', text)
    return _SHAPES.get(block.kind, f'<p class="{block.kind}">{{}}</p>').format(text)
