"""What the tests of gridwave-cli share. Its path is each test's first argument."""

import os
import resource
import sys
from pathlib import Path

CLI = os.path.abspath(sys.argv[1])
REAL_MAPS = Path(os.environ.get("GRIDWAVE_REAL_MAPS", "missing")).resolve()
MEMORY_LIMIT = 256 << 20
# AddressSanitizer reserves terabytes of addresses, so it cannot start under a limit on memory.
SANITIZED = b"__asan_init" in Path(CLI).read_bytes()


def limit_memory():
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_LIMIT, MEMORY_LIMIT))
