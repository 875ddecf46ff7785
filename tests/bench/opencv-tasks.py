"""OpenCV's side of time-map-tasks, on one thread. It prints the same kind of lines.

Usage: opencv-tasks.py TEXT-MAZE RADIUS...
"""

import sys
import time
from pathlib import Path

import cv2
import numpy

SECONDS = 0.3
cells = numpy.array([list(row) for row in Path(sys.argv[1]).read_bytes().split()], numpy.uint8)
floor = (cells != ord("#")).astype(numpy.uint8)
start = tuple(map(int, numpy.argwhere(cells == ord("S"))[0][::-1]))


def measure(name, task):
    count, runs, began = task(), 0, time.process_time()
    while (elapsed := time.process_time() - began) < SECONDS:
        task()
        runs += 1
    print(name, f"{elapsed * 1e9 / runs / cells.size:.2f}", count)


def block(radius):
    distances = cv2.distanceTransform(floor, cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
    return numpy.count_nonzero(distances <= radius)


cv2.setNumThreads(1)
measure("fill", lambda: cv2.floodFill(floor.copy(), None, start, 0)[0])
for word in sys.argv[2:]:
    measure(f"radius-{word}", lambda: block(float(word)))
