"""What the benchmark runs."""

import dataclasses
import pathlib
import subprocess

GOLLY = pathlib.Path("/usr/share/golly")


@dataclasses.dataclass(frozen=True)
class Soup:
    side: int
    rule: str = "B3/S23"
    density: int = 37
    height: int | None = None  # if it is not square

    def __str__(self):
        density = "" if self.density == 37 else f" at {self.density}%"
        size = f"{self.side}×{self.height}" if self.height else f"{self.side}²"
        return f"{self.rule} soup {size}{density}"

    def provide(self, cli, folder, collections):
        name = "".join(c if c.isalnum() else "-" for c in ascii(self))
        path = folder / f"{name}.rle"
        if not path.exists():
            size = f"{self.side}x{self.height or self.side}"
            subprocess.run([cli, "soup", "--size", size, "--seed", "1",
                            "--density", str(self.density), "--rule", self.rule, "-o", path],
                           check=True)
        return path


@dataclasses.dataclass(frozen=True)
class Named:
    name: str

    def __str__(self):
        return f"`{self.name}`"

    def provide(self, cli, folder, collections):
        """Returns None if none of the collections has it."""
        return next((path for collection in collections
                     for path in collection.rglob(self.name + ".*")), None)


@dataclasses.dataclass(frozen=True)
class Workload:
    pattern: Soup | Named
    generations: int
    algorithm: str = "QuickLife"
    one_step: bool = True  # bgolly's -i, which bounded fields cannot have
    options: tuple[str, ...] = ()

    def __str__(self):
        is_large_power = self.generations > 2**14 and self.generations.bit_count() == 1
        count = (f"2^{self.generations.bit_length() - 1}" if is_large_power
                 else f"{self.generations:,}")
        return " ".join([f"{self.pattern} to {count}", *self.options])


LIFE_SOUP = Workload(Soup(2048), 4096)
METAPIXELS = Named("metapixel-galaxy")
CATACRYST = Workload(Named("catacryst"), 2**28, "HashLife")
GEMINI = Workload(Named("gemini"), 2**10, "HashLife")

GROUPS = {
    "chaotic": [
        LIFE_SOUP,
        Workload(Soup(1024, "B37/S23"), 4096),
        Workload(Soup(1024, "B3678/S34678", 50), 4096),
        Workload(Soup(64, "B2/S"), 2048),
        Workload(Named("line-puffer-unstable"), 16384),
        Workload(Named("lidka-predecessor"), 32768),
        Workload(Soup(3000, "B36/S23", height=700), 3000),
        Workload(Soup(2048, "B3/S2-i34q"), 4096),
        Workload(Soup(1024, "B2ek3-aq4k/S1c23-k4t"), 2048),
    ],
    "regular": [
        CATACRYST,
        Workload(Named("jagged"), 2**21, "HashLife"),
        Workload(Named("unlimited-novelty"), 2**15, "HashLife"),
        Workload(Named("gotts-dots"), 2**32, "HashLife"),
        Workload(METAPIXELS, 2**20, "HashLife"),
        Workload(Named("demonoid-c512-hashlife-friendly"), 2**17, "HashLife"),
        Workload(Named("twinprimes"), 2**18, "HashLife"),
        Workload(Named("Turing-Machine-3-state"), 2**20, "HashLife"),
    ],
    "constructions": [
        GEMINI,
        Workload(Named("half-baked-knightship"), 2**22, "HashLife"),
        Workload(Named("0hd-demonoid-p438852"), 2**14, "HashLife"),
        Workload(Named("mersenne-82589933"), 2**26, "HashLife"),
    ],
    "bounded": [Workload(Soup(1024, "B3/S23:T1024,1024"), 1024, one_step=False)],
    "generations": [Workload(Soup(1024, rule), 512, "Generations") for rule in ("/2/3", "345/2/4")],
    "tables": [
        Workload(Named("primes"), 2**22, "RuleLoader"),
        Workload(Named("Langtons-Loops"), 2**15, "RuleLoader"),
        Workload(Named("Evoloop"), 2**13, "RuleLoader"),
        Workload(Named("SDSR-Loop"), 2**13, "RuleLoader"),
        Workload(Named("Devore-rep"), 2**24, "RuleLoader"),
        Workload(Named("ComputerArt"), 2**20, "RuleLoader"),
        Workload(Named("HPP-demo"), 256, "RuleLoader"),
        Workload(Named("DLA"), 4096, "RuleLoader"),
        Workload(Named("NP-replicator"), 2**22, "JvN"),
    ],
    "range": [Workload(Soup(1024, rule + ":T1024,1024", 50), 256, "Larger than Life", False)
              for rule in ("R5,C0,M1,S34..58,B34..45,NM", "R10,C0,M1,S123..212,B123..170,NM")],
    "super": [Workload(Soup(1024, "LifeSuper"), 256, "Super")],
    "loading": [Workload(Soup(8192), 0, one_step=False)],
    "one-thread": [dataclasses.replace(workload, options=("--threads", "1"))
                   for workload in (LIFE_SOUP, CATACRYST)],
}

CHOICES = GROUPS["chaotic"] + GROUPS["regular"] + GROUPS["constructions"]
JOURNEYS = [GEMINI, CATACRYST, LIFE_SOUP]
# None of these repeats or grows steadily by then, so `identify` goes all the way.
SEARCHES = [
    Workload(Soup(1024), 2**16),
    Workload(Soup(1024, "B37/S23"), 4096),
    Workload(Named("lidka-predecessor"), 32768),
    Workload(Named("twinprimes"), 16384),
]

# Ten times the area of LIFE_SOUP.
GROWN_SOUP = Workload(Soup(6476), 4096)


# The rule as apgsearch spells it, the symmetry, and the number of soups.
SOUP_SEARCHES = [
    ("b3s23", "C1", 100000),
    ("b3s23", "D8_1", 20000),
    ("b3s2-i34q", "C1", 3000),
    ("b2s34h", "C1", 20000),
]

CENSUSES = [Soup(512), Soup(2048), Soup(2048, "B3/S23:T2048,2048"), Named("lidka-predecessor"),
            Named("Corder-lineship")]

# The functions of scripts.lua.
SCRIPTS = {
    "rows": "A million `setcell`, in rows",
    "scattered": "A million `setcell`, scattered over 5000×5000",
    "new": "10,000 collisions to 256, each after `new`",
    "clear": "The same, each after `clear`",
    "evolve": "The same, by `evolve`",
    "steps": "A glider, 100,000 times `run(1)` and `hash`",
}
