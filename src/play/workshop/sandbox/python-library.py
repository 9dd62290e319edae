# Adds the commonly used parts of Python's library that MicroPython lacks.
import builtins, collections, itertools, math, random, sys


class Module:
    pass


def extend(name, *functions, **values):
    """A built-in module cannot be changed, so a copy takes its place."""
    original, module = __import__(name), Module()
    for key in dir(original):
        if not key.startswith("__"):
            setattr(module, key, getattr(original, key))
    for key, value in [(each.__name__, each) for each in functions] + list(values.items()):
        setattr(module, key, value)
    sys.modules[name] = module


plain_print, unstable_sorted = print, sorted


def stable_sorted(items, key=lambda item: item, reverse=False):
    items, sign = list(items), -1 if reverse else 1
    keys = [(key(item) if key else item, sign * at) for at, item in enumerate(items)]
    return [items[sign * at] for _, at in unstable_sorted(keys, reverse=reverse)]


builtins.sorted = stable_sorted
builtins.print = lambda *values, flush=False, **options: plain_print(*values, **options)


def shuffle(items):
    for at in range(len(items) - 1, 0, -1):
        other = random.randrange(at + 1)
        items[at], items[other] = items[other], items[at]


def sample(population, k):
    items = list(population)
    if not 0 <= k <= len(items):
        raise ValueError("Sample larger than population or is negative")
    shuffle(items)
    return items[:k]


def choices(population, weights=None, k=1):
    sums = list(itertools.accumulate(weights or [1] * len(population)))
    draws = [random.random() * sums[-1] for _ in range(k)]
    return [population[sum(total <= draw for total in sums)] for draw in draws]


def gauss(mu=0.0, sigma=1.0):
    radius = math.sqrt(-2 * math.log(1 - random.random()))
    return mu + sigma * radius * math.cos(math.tau * random.random())


def hypot(*sides):
    return math.sqrt(sum(side * side for side in sides))


def dist(one, other):
    return hypot(*[a - b for a, b in zip(one, other)])


def product(*pools, repeat=1):
    rows = [()]
    for pool in [list(pool) for pool in pools] * repeat:
        rows = [row + (item,) for row in rows for item in pool]
    return iter(rows)


def arrangements(items, length, rest):
    if length == 0:
        yield ()
        return
    for at, item in enumerate(items):
        for tail in arrangements(rest(items, at), length - 1, rest):
            yield (item,) + tail


def combinations(items, r):
    return arrangements(list(items), r, lambda pool, at: pool[at + 1 :])


def permutations(items, r=None):
    items = list(items)
    length = len(items) if r is None else r
    return arrangements(items, length, lambda pool, at: pool[:at] + pool[at + 1 :])


def cache(function):
    known = {}

    def cached(*values):
        if values not in known:
            known[values] = function(*values)
        return known[values]

    return cached


def lru_cache(maxsize=None):
    return cache(maxsize) if callable(maxsize) else cache


class deque(list):
    def __init__(self, items=(), maxlen=None):
        super().__init__()
        self.maxlen = maxlen
        for item in items:
            self.append(item)

    def append(self, item):
        super().append(item)
        if self.maxlen is not None and len(self) > self.maxlen:
            self.pop(0)

    def appendleft(self, item):
        self.insert(0, item)
        if self.maxlen is not None and len(self) > self.maxlen:
            self.pop()

    def popleft(self):
        return self.pop(0)

    def __bool__(self):
        return len(self) > 0


class defaultdict(dict):
    def __init__(self, default_factory, items=()):
        super().__init__(items)
        self.default_factory = default_factory

    def __getitem__(self, key):
        return self.get(key) if key in self else self.setdefault(key, self.default_factory())

    def __bool__(self):
        return len(self) > 0


class Counter(dict):
    def __init__(self, items=()):
        super().__init__()
        self.update(items)

    def __getitem__(self, key):
        return self.get(key, 0)

    def __bool__(self):
        return len(self) > 0

    def update(self, items):
        for item in items:
            self[item] += items[item] if isinstance(items, dict) else 1

    def most_common(self, n=None):
        return sorted(self.items(), key=lambda pair: -pair[1])[:n]


extend("random", shuffle, sample, choices, gauss)
extend("math", hypot, dist)
extend("itertools", product, combinations, permutations)
extend("functools", cache, lru_cache)
extend("collections", deque, defaultdict, Counter)
