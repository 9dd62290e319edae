# Runs inside MicroPython, beside the bot. It turns the protocol's messages into calls.
import builtins, io, json, math, random, sys

messages, replies = open(3, "rb"), open(4, "wb")
bot = {"__name__": "bot"}


class ReadsStdin(BaseException):
    pass


class Stdin:
    def read(self, *_):
        raise ReadsStdin()

    readline = readlines = __iter__ = read


stdin = Stdin()
builtins.input = stdin.read
extend("sys", stdin=stdin, maxsize=2**63 - 1, setrecursionlimit=lambda limit: None)


def plain(value):
    """MicroPython would write anything at all as if it were JSON."""
    if isinstance(value, dict):
        return {str(key): plain(each) for key, each in value.items()}
    if isinstance(value, (list, tuple)):
        return [plain(each) for each in value]
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if value is None or isinstance(value, (str, int, bool)):
        return value
    raise TypeError("Object of type %s is not JSON serializable" % type(value).__name__)


def answer(message):
    kind = message["type"]
    if kind == "load":
        random.seed(0)
        exec(compile(message["code"], "bot.py", "exec"), bot)
        if not callable(bot.get("turn")):
            return {"fault": {"kind": "stdin" if "stdin" in message["code"] else "empty"}}
    elif kind == "turn":
        given = bot["turn"](message["view"], message["legal"])
        return plain(given if isinstance(given, dict) and "action" in given else {"action": given})
    elif kind == "start":
        random.seed(message["seed"])
        if callable(bot.get("start")):
            bot["start"](message)
    elif callable(bot.get("end")):
        bot["end"](message["result"])
    return {}


def fault_of(error):
    text = io.StringIO()
    sys.print_exception(error, text)
    lines = text.getvalue().strip().split("\n")
    frames = [line for line in lines if line.startswith("  File ")]
    kinds = {ReadsStdin: "stdin", MemoryError: "memory", ImportError: "import"}
    return {
        "kind": kinds.get(type(error), "threw"),
        "error": "\n".join(lines[len(frames) + 1 :]),
        "trace": "\n".join(reversed(frames)),
    }


def serve(length):
    try:
        reply = answer(json.loads(messages.read(length)))
    except BaseException as error:
        reply = {"fault": fault_of(error)}
    replies.write(json.dumps(reply))
