# Runs a bot's script. The arguments are the script, and the folders in which to look for modules.
import os, site, sys

# Python was started without its set-up of packages, which can take longer than a game.
site.setquit()
__file__ = sys.argv[1]
# The script's folder comes last, so that one pupil's random.py does not replace the library.
sys.path = sys.argv[2:] + [os.path.dirname(__file__)]
sys.argv = [__file__]

# With a seed, a league can be repeated even if the bot does not seed its generator.
import random
random.seed(os.environ.get("OCTET_SEED"))
# Beginners forget to flush.
sys.stdout.reconfigure(line_buffering=True)

# A script that has only a bot's functions is given the lines that call them.
exec(compile(open(__file__, "rb").read() + os.environ.get("OCTET_MAIN", "").encode(), __file__, "exec"))
