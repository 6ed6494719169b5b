"""Prints the gallery's words for each recipe as a template, since xgettext cannot read JSON."""

import json
from pathlib import Path


def main() -> None:
    print('msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"')
    seen = set()
    for path in sorted(Path("data/recipes").glob("*.json")):
        recipe = json.loads(path.read_text(encoding="utf-8"))
        scene = recipe["scenes"][0]
        for text in (scene["folder"], recipe["name"], scene["notes"]):
            if text not in seen:
                seen.add(text)
                quoted = json.dumps(text, ensure_ascii=False)
                print(f'\n#: {path}\nmsgctxt "recipe"\nmsgid {quoted}\nmsgstr ""')


if __name__ == "__main__":
    main()
