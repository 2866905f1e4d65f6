"""An issue as a PDF. Typst sets it by `templates/issue.typ`, which gets the document as data."""

import json
from collections.abc import Mapping
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image

from pbem.config.host import ZineConfig
from pbem.errors import Mistake
from pbem.judge import drawing
from pbem.judge.transaction import Judge, say
from pbem.store.enclosures import Enclosure, LongText
from pbem.text import document as doc
from pbem.zine import back_issues

PDF = "application/pdf"
MOST_MAILED = 3_500_000  # 4.8 MB as sent

_TEMPLATE = Path(__file__).parent / "templates" / "issue.typ"
_FONTS = Path(__file__).parents[1] / "fonts"


def is_installed() -> bool:
    return find_spec("typst") is not None


def check_installed() -> None:
    if not is_installed():
        raise Mistake(say("zine:printing.not_installed"))


def pdf(
    blocks: doc.Blocks,
    pictures: Mapping[str, bytes],
    zine: ZineConfig,
    judge: str,
    scale: float = 1,
) -> bytes:
    """`judge` is its address. A `scale` below 1 gives coarser pictures, and a smaller file."""
    import typst

    links: dict[str, str] = {}
    archive = zine.archive_url

    def prepared(node: dict[str, Any]) -> dict[str, Any]:
        if (url := node.get("url") or node.get("link")) and (to := doc.followed(url, archive)):
            links[url] = to
        if node.get("is") == "Heading":
            (heading,) = doc.from_json({"version": doc.VERSION, "blocks": [node]})
            assert isinstance(heading, doc.Heading)
            return node | {"words": doc.words(heading.text)}
        return node

    data = json.loads(json.dumps(doc.to_json(blocks)), object_hook=prepared)
    with TemporaryDirectory(prefix="pbem-print-") as name:  # all that Typst may read
        folder, found = Path(name), [each for each in pictures.items() if each[1]]
        kept = {k: _keep(v, folder / str(at), scale) for at, (k, v) in enumerate(found)}
        (main := folder / _TEMPLATE.name).write_bytes(_TEMPLATE.read_bytes())
        data |= {"pictures": kept, "links": links, "map_is_on": say("zine:printing.map_is_on")}
        data |= {"paper": zine.paper, "foot": say("zine:printing.foot", judge, archive)}
        inputs = {"issue": json.dumps(data)}
        try:
            return typst.compile(main, root=folder, font_paths=[_FONTS], sys_inputs=inputs)
        except typst.TypstError as error:
            raise Mistake(say("zine:printing.failed", str(error))) from error


def _keep(data: bytes, path: Path, scale: float) -> dict[str, object]:
    with Image.open(BytesIO(data)) as image:
        width, height = image.size
        if scale < 1:
            size = max(1, int(width * scale)), max(1, int(height * scale))
            paper = Image.new("RGB", size, "white")
            small = image.convert("RGBA").resize(size)
            paper.paste(small, mask=small)
            paper.save(path, "JPEG", quality=60)
        else:
            path.write_bytes(data)
        is_map = image.format == "PNG" and width >= 1000
    return {"file": path.name, "width": width, "shape": width / height, "is_map": is_map}


def drawn(judge: Judge, enclosures: list[int]) -> dict[str, bytes]:
    with judge.transaction() as tx:
        enclosed = [tx.db.get_one(Enclosure, each) for each in enclosures]
    return {each.name: drawing.data_of(judge, each) for each in enclosed}


def for_mail(judge: Judge, sheet_id: int) -> bytes:
    with judge.transaction() as tx:
        sheet = tx.db.get_one(LongText, sheet_id)
    blocks, pictures = back_issues.stored(sheet), drawn(judge, sheet.enclosures)
    for scale in (1, 0.9, 0.6, 0.4):
        if len(data := pdf(blocks, pictures, judge.zine, judge.address, scale)) <= MOST_MAILED:
            return data
    raise Mistake(say("zine:printing.too_large"))
