import re
import shlex
from argparse import Namespace
from pathlib import Path

from graphimb.errors import InputError, unknown_name
from graphimb.plugins.loading import REGISTRIES

STARTERS = Path(__file__).parents[1] / "starters"
RUNS = {
    "remedy": "--dataset hnm --split step:10 --method gcn --method gcn+{}",
    "dataset": "--dataset {} --method mlp --method gcn",
    "split": "--dataset hnm --split {} --method gcn",
}
METHOD_RUN = "--dataset hnm --split step:10 --method gcn --method {}"


def main(options: Namespace) -> int:
    starters = {path.stem: path for path in sorted(STARTERS.glob("*.py"))}
    if options.kind not in starters:
        raise unknown_name("kind", options.kind, starters)
    path = options.file if options.file.suffix == ".py" else Path(f"{options.file}.py")
    name = "-".join(re.findall("[a-z0-9]+", path.stem.lower()))[:60] or "mine"
    if any(name in registry for registry in REGISTRIES.values()):
        name = f"my-{name}"
    text = starters[options.kind].read_text(encoding="utf-8").replace(f'"my-{options.kind}"', f'"{name}"')
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
    plugin = f"--plugin {shlex.quote(str(path))}"
    print(f"Wrote {path}. Next:")
    if options.kind not in ("dataset", "split"):
        print(f"  graphimb check {name} {plugin}")
    print(f"  graphimb run {plugin} {RUNS.get(options.kind, METHOD_RUN).format(name)}")
    return 0
