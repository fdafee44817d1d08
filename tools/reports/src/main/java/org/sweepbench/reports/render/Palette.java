package org.sweepbench.reports.render;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.results.Case;
import org.sweepbench.results.Results;

/** One colour to a contender, in every chart. They are Paul Tol's muted and vibrant schemes, made for colour-blind readers. */
public final class Palette {
    private static final List<String> KNOWN = Contenders.all();

    private static final Map<String, String> COLOURS = Map.ofEntries(
            Map.entry("bfs-deque", "#CC6677"),
            Map.entry("dfs-recursive", "#882255"),
            Map.entry(Contenders.RECURSION_ALONE, "#BB6699"),
            Map.entry("dfs-stack", "#AA4499"),
            Map.entry("union-find", "#999933"),
            Map.entry("scanline", "#88CCEE"),
            Map.entry("bitboard", "#44AA99"),
            Map.entry("adaptive", "#332288"),
            Map.entry("parallel", "#117733"),
            Map.entry(Contenders.PACKED, "#0077BB"),
            Map.entry(Contenders.RUN_UNION_FIND, "#DDCC77"),
            Map.entry(Contenders.FLOOR, "#000000"),
            Map.entry(Contenders.OPENCV_FILL, "#555555"),
            Map.entry(Contenders.OPENCV_COMPONENTS, "#888888"),
            Map.entry(Contenders.IMAGEJ_FILL, "#BBBBBB"),
            Map.entry(Contenders.LEPTONICA_FILL, "#663333"),
            Map.entry(Contenders.LEPTONICA_STACK_FILL, "#AA7744"));
    private static final List<String> SPARE = List.of("#EE7733", "#CC3311", "#EE3377", "#33BBEE", "#009988");
    // ggplot's codes for filled and open markers, so that lines differ in more than colour.
    private static final List<Integer> MARKERS = List.of(16, 17, 15, 18, 1, 2, 0, 5, 4, 6, 3, 8);

    private final List<String> others; // the run's contenders that have no colour of their own

    public Palette(Results results) {
        others = results.cases().stream()
                .map(Case::contender)
                .filter(contender -> !COLOURS.containsKey(contender))
                .distinct()
                .sorted()
                .toList();
    }

    List<String> colours(List<String> contenders) {
        return contenders.stream()
                .map(contender -> Objects.requireNonNullElseGet(
                        COLOURS.get(contender), () -> SPARE.get(others.indexOf(contender) % SPARE.size())))
                .toList();
    }

    List<Integer> markers(List<String> contenders) {
        return contenders.stream()
                .map(contender -> MARKERS.get((KNOWN.contains(contender)
                                ? KNOWN.indexOf(contender)
                                : KNOWN.size() + others.indexOf(contender))
                        % MARKERS.size()))
                .toList();
    }
}
