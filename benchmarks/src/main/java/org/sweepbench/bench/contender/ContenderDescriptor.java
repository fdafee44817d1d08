package org.sweepbench.bench.contender;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.registry.JvmStrategies;

/**
 * All that the tools know about a contender that Sweepbench brings.
 *
 * @param meaning what a report says of it where it is first named
 */
public record ContenderDescriptor(String name, Kind kind, String meaning) {
    /** What a contender works on, and why it is raced. */
    public enum Kind {
        /** One that a caller of the library can choose, for an {@code int[][]}. */
        STRATEGY,
        /** It clicks an {@code int[][]} too, but is raced only to show something about a strategy. */
        VARIANT,
        OWN_LAYOUT,
        /** It reveals nothing. */
        YARDSTICK,
        /** Another library, whose memory is mostly native. */
        PEER;

        private ContenderDescriptor named(String name, String meaning) {
            return new ContenderDescriptor(name, this, meaning);
        }
    }

    private static final List<ContenderDescriptor> BEYOND_THE_STRATEGIES = List.of(
            Kind.VARIANT.named(
                    Contenders.RECURSION_ALONE,
                    "dfs-recursive without its guard, on a large stack that is already there"),
            Kind.OWN_LAYOUT.named(
                    Contenders.PACKED, "bitboard's fill, on a board that is kept as bits and not as an int[][]"),
            Kind.VARIANT.named(Contenders.RUN_UNION_FIND, "union-find on runs of zeros, and not on single cells"),
            Kind.YARDSTICK.named(
                    Contenders.FLOOR,
                    "only reads and writes each cell of the int[][] once, which shows the speed of memory"),
            Kind.PEER.named(Contenders.OPENCV_FILL, "OpenCV's floodFill, on a byte for each cell"),
            Kind.PEER.named(
                    Contenders.OPENCV_COMPONENTS,
                    "OpenCV's connectedComponents, which labels every pixel of a byte image"),
            Kind.PEER.named(Contenders.IMAGEJ_FILL, "ImageJ's flood fill, on a byte for each cell"),
            Kind.PEER.named(Contenders.LEPTONICA_FILL, "Leptonica's seed fill, on a bit for each cell"),
            Kind.PEER.named(
                    Contenders.LEPTONICA_STACK_FILL, "Leptonica's fill by spans and a stack, on a bit for each cell"));

    /** Every one, in the order in which reports list them. The strategies come from the engine's registry. */
    public static final List<ContenderDescriptor> ALL = Stream.concat(
                    JvmStrategies.entries(DetailObserver.IDLE).stream()
                            .map(entry -> Kind.STRATEGY.named(entry.name(), entry.idea())),
                    BEYOND_THE_STRATEGIES.stream())
            .toList();

    /** Nothing for a user's solution. */
    public static Optional<ContenderDescriptor> of(String contender) {
        return ALL.stream()
                .filter(descriptor -> descriptor.name.equals(contender))
                .findAny();
    }

    /** The names of those of these kinds. */
    public static List<String> names(Kind... kinds) {
        return ALL.stream()
                .filter(descriptor -> List.of(kinds).contains(descriptor.kind))
                .map(ContenderDescriptor::name)
                .toList();
    }

    /** Whether the Java heap tells its memory. */
    public boolean hasPeak() {
        return kind != Kind.PEER && kind != Kind.YARDSTICK;
    }
}
