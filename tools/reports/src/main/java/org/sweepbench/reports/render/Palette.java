package org.sweepbench.reports.render;

import java.util.List;
import java.util.stream.Stream;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.results.Case;
import org.sweepbench.results.Results;

/** One colour to a contender, in every chart. They are Paul Tol's muted and vibrant schemes, made for colour-blind readers. */
final class Palette {
    // The registry's contenders take these in its order, and users' solutions take the spare ones.
    private static final List<String> COLOURS = List.of(
            "#CC6677", "#882255", "#AA4499", "#999933", "#88CCEE", "#44AA99", "#332288", "#117733", "#BB6699",
            "#0077BB", "#DDCC77", "#000000", "#555555", "#888888", "#BBBBBB", "#663333", "#AA7744");
    private static final List<String> SPARE = List.of("#EE7733", "#CC3311", "#EE3377", "#33BBEE", "#009988");
    // ggplot's codes for filled and open markers, so that lines differ in more than colour.
    private static final List<Integer> MARKERS = List.of(16, 17, 15, 18, 1, 2, 0, 5, 4, 6, 3, 8);

    private final List<String> names;

    Palette(Results results) {
        names = Stream.concat(
                        Contenders.all().stream(),
                        results.cases().stream().map(Case::contender).sorted())
                .distinct()
                .toList();
    }

    List<String> colours(List<String> contenders) {
        return contenders.stream()
                .map(names::indexOf)
                .map(place -> place < COLOURS.size()
                        ? COLOURS.get(place)
                        : SPARE.get((place - COLOURS.size()) % SPARE.size()))
                .toList();
    }

    List<Integer> markers(List<String> contenders) {
        return contenders.stream()
                .map(contender -> MARKERS.get(names.indexOf(contender) % MARKERS.size()))
                .toList();
    }
}
