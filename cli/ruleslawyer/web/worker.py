"""One solving process: requests on standard input, replies on standard output, house rules as arguments."""

import json
import sys
from contextlib import suppress

from ruleslawyer.web import api


def main() -> None:
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    api.warm_up()
    # The input ends, or the output breaks, when the server has gone.
    with suppress(BrokenPipeError), replies:
        replies.write(b"\n")
        replies.flush()
        for line in sys.stdin.buffer:
            name, body = json.loads(line)
            replies.write(b"%d %b\n" % api.answer(name, body, house_files=sys.argv[1:]))
            replies.flush()


if __name__ == "__main__":
    main()
