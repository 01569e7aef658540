from pathlib import Path

from matplotlib.figure import Figure

from benchmarks.feed.stages.everyday import IDIOMATIC, OURS, TUNED

COLOURS = {OURS: "#0b6e4f", TUNED: "#5b7db1", IDIOMATIC: "#d9a441"}


def draw(rates: dict[str, dict[str, float]], jobs: int, path: Path) -> None:
    """`rates` maps a case's name to each contender's requests a second."""
    figure = Figure(figsize=(11, 6), layout="constrained")
    counted = [name for name in rates if not name.endswith("no count")]
    shown = [name for name in COLOURS if name in rates[counted[0]]]
    panels = figure.subplots(1, 2, sharex=True, sharey=True)
    for axes, suffix in zip(panels, (", no count", ""), strict=True):
        for place, label in enumerate(shown):
            positions = [row + 0.27 * (place - (len(shown) - 1) / 2) for row in range(len(counted))]
            values = [rates[name + suffix][label] for name in counted]
            bars = axes.barh(positions, values, 0.26, label=label, color=COLOURS[label])
            axes.bar_label(bars, fmt="{:,.0f}", padding=2, fontsize=7)
        axes.set_yticks(range(len(counted)), counted)
        axes.set_title("Without the count" if suffix else "With the count")
        axes.set_xlabel(f"Requests a second, {jobs:,} open jobs")
        axes.spines[["top", "right"]].set_visible(False)
    panels[0].invert_yaxis()
    handles, labels = panels[0].get_legend_handles_labels()
    figure.legend(handles, labels, loc="outside lower center", ncols=4, frameon=False)
    figure.savefig(path, dpi=110)
