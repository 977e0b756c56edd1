"""One run's figures with all that is needed to read them later, and their JSON form."""

import json
import platform
from dataclasses import asdict, dataclass
from pathlib import Path

from .runtimes import SetupError

FORMAT = 1


@dataclass(frozen=True)
class Result:
    name: str
    group: str
    unit: str  # ns, bytes, count or ratio
    figures: dict[str, float]  # By runtime.


@dataclass(frozen=True)
class Run:
    processor: str
    compilers: list[str]
    runtimes: list[str]
    rounds: int
    counts_instructions: bool
    results: list[Result]
    failures: list[str]

    @property
    def figures(self) -> dict[str, dict[str, float]]:
        return {result.name: result.figures for result in self.results}


def processor() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    names = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    return f"{names[0]}, {len(names)} processors" if names else platform.machine()


def to_json(run: Run) -> str:
    return json.dumps({"format": FORMAT, **asdict(run)}, indent=1) + "\n"


def load(path: Path) -> Run:
    try:
        fields = json.loads(path.read_bytes())
        if fields.pop("format") != FORMAT:
            raise ValueError(f"its format is not {FORMAT}")
        results = [Result(**result | {"figures": {name: float(n) for name, n in result["figures"].items()}})
                   for result in fields["results"]]
        return Run(**fields | {"results": results})
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise SetupError(f"cannot read {path} as a saved run: {error}") from error
