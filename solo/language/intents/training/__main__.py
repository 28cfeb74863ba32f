"""Rebuilds the model from the examples and the lexicon."""

import sys

import msgspec

from solo.language.intents.model import PATH
from solo.language.intents.training.corpus import load_examples


def main() -> None:
    try:
        from solo.language.intents.training.fit import fit

        examples = load_examples()
    except ModuleNotFoundError as error:
        sys.exit(f'Training needs {error.name}. Install it with: pip install -e ".[train]"')
    except ValueError as error:
        sys.exit(str(error))
    PATH.write_bytes(msgspec.msgpack.encode(fit(examples)))
    print(f"Wrote {PATH} ({PATH.stat().st_size / 1e6:.1f} MB) from {len(examples)} examples.")


if __name__ == "__main__":
    main()
