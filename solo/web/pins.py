"""What a page embeds that isn't installed with solo: each package, and the SHA-256 of each file used."""

from typing import Literal, NamedTuple


class Package(NamedTuple):
    name: str
    version: str
    client: Literal["npm", "pip"]
    files: dict[str, str]
    folder: str = ""  # where its makers say that its files are under the CDN, if not with npm's
    without: str = ""  # what the page does if it can't be had. Empty if there can be no page.

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


CDN = "https://cdn.jsdelivr.net"
PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"

PYODIDE = Package(
    "pyodide",
    "314.0.8",
    "npm",
    {
        "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
        "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
        "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
        "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    },
    "pyodide/v314.0.8/full",
)
MSGSPEC = Package(
    "msgspec",
    "0.23.0",
    "pip",
    {
        "msgspec-0.23.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl": (
            "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831"
        ),
    },
)
TYPEFACE = Package(
    "@fontsource-variable/literata",
    "5.3.1",
    "npm",
    {
        "files/literata-latin-opsz-normal.woff2": (
            "29de894c768689feef6ab4ef274a9a16d19bfc5b0c3cbfcdac80ef220816210c"
        ),
        "files/literata-latin-opsz-italic.woff2": (
            "97bc5aa317653eb249d66782c8533e5f1bd7d27a97b5265155a3d1700e785b7b"
        ),
        "LICENSE": "9895ebc015226accf416b758ac1ca02a2fb4f83a89d316791ef697c3dc0852aa",
    },
    without="The page is set in the reader's own serif.",
)
LICENCE_TEXTS = Package(
    "spdx-license-list",
    "6.12.0",
    "npm",
    {
        "licenses/MPL-2.0.json": "365d13bbe847d71b17715a7d15bdad7a0a55b1ae93a1c180fe6a0db63144d859",
        "licenses/Python-2.0.1.json": "e881c5814e7b0a583fb992713a725ce257228652a03674249a5d6b1714f27fa8",
        "licenses/MIT.json": "3af44ecb203b507cdaa4955ef34ece73a9fc33eeb049b22c37d40d82cd89dafe",
        "licenses/Apache-2.0.json": "347caf997e5b5c042ab2d170e5d8a3140fac572b33b7d946d72f808bd8f7cee5",
        "licenses/BSD-2-Clause.json": "ddf7059a01168128851a1611af30dc68c1e929ac09683de624be8a98bbc0ea1e",
        "licenses/BSD-3-Clause.json": "c61407d5cab7d34eeee153a2fb484e28f05c82fa43c93dfac5ef17907626e365",
        "licenses/Zlib.json": "c99d4b9fd34b3bcbfd3a4c9e51fb03095f7ac5b4072e17e55fae7def0a6bbf07",
        "licenses/bzip2-1.0.6.json": "d724bea0e6dee87acbba1fdf100c102fbe7a0ca35c4f829ca11592db12d065ee",
    },
    without="The page names the runtime's licences and links to them, without their full texts.",
)
PACKAGES = (PYODIDE, MSGSPEC, TYPEFACE, LICENCE_TEXTS)
