"""Clocks and tables."""

import subprocess
import sys
import time
from statistics import median


def timed(job, budget=0.15):
    """The median time of as many runs as start within the budget, and the last one's result."""
    times = []
    while sum(times) <= budget:
        began = time.perf_counter()
        result = job()
        times.append(time.perf_counter() - began)
    return median(times), result


def run_python(*arguments):
    """Seconds taken, and what it printed."""
    command = [sys.executable, *map(str, arguments)]
    return timed(lambda: subprocess.check_output(command, text=True), 0)


def require(holds, complaint):
    if not holds:
        raise SystemExit(f"The benchmark is void: {complaint}.")


def ms(seconds):
    return f"{1000 * seconds:,.{1 if seconds < 0.1 else 0}f}"


def met(holds):
    return "yes" if holds else "**no**"


def print_line(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def print_header(*titles):
    print()
    print_line(*titles)
    print_line(*["---"] * len(titles))
