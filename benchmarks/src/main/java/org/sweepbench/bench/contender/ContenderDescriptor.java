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
        PEER
    }

    /** Every one, in the order in which reports list them. The strategies come from the engine's registry. */
    public static final List<ContenderDescriptor> ALL = Stream.concat(
                    JvmStrategies.entries(DetailObserver.IDLE).stream()
                            .map(entry -> new ContenderDescriptor(entry.name(), Kind.STRATEGY, entry.idea())),
                    Stream.of(
                            new ContenderDescriptor(
                                    Contenders.RECURSION_ALONE,
                                    Kind.VARIANT,
                                    "dfs-recursive without its guard, on a large stack that is already there"),
                            new ContenderDescriptor(
                                    Contenders.PACKED,
                                    Kind.OWN_LAYOUT,
                                    "bitboard's fill, on a board that is kept as bits and not as an int[][]"),
                            new ContenderDescriptor(
                                    Contenders.RUN_UNION_FIND,
                                    Kind.VARIANT,
                                    "union-find on runs of zeros, and not on single cells"),
                            new ContenderDescriptor(
                                    Contenders.FLOOR,
                                    Kind.YARDSTICK,
                                    "only reads and writes each cell of the int[][] once, which shows the speed of memory"),
                            new ContenderDescriptor(
                                    Contenders.OPENCV_FILL, Kind.PEER, "OpenCV's floodFill, on a byte for each cell"),
                            new ContenderDescriptor(
                                    Contenders.OPENCV_COMPONENTS,
                                    Kind.PEER,
                                    "OpenCV's connectedComponents, which labels every pixel of a byte image"),
                            new ContenderDescriptor(
                                    Contenders.IMAGEJ_FILL, Kind.PEER, "ImageJ's flood fill, on a byte for each cell"),
                            new ContenderDescriptor(
                                    Contenders.LEPTONICA_FILL,
                                    Kind.PEER,
                                    "Leptonica's seed fill, on a bit for each cell"),
                            new ContenderDescriptor(
                                    Contenders.LEPTONICA_STACK_FILL,
                                    Kind.PEER,
                                    "Leptonica's fill by spans and a stack, on a bit for each cell")))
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
