"""`python -m hsr` is the command line."""
import subprocess
import sys

from . import _java

try:
    sys.exit(subprocess.call(_java.command(*sys.argv[1:]), env=_java.environment()))
except RuntimeError as no_java:
    print(no_java, file=sys.stderr)
    sys.exit(2)
except KeyboardInterrupt:
    sys.exit(130)
