package org.sweepbench.bench.contender;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.sweepbench.Strategies;
import org.sweepbench.internal.fill.Observer;
import org.sweepbench.internal.textbook.DfsRecursive;
import org.sweepbench.internal.threaded.Parallel;
import org.sweepbench.strategy.RevealStrategy;

/** Finds every contender by name. */
public final class Contenders {
    /** The reference, unless the user names another. */
    public static final String REFERENCE = "bfs-deque";

    /** The strategy that {@code Minesweeper.click} uses. */
    public static final String DEFAULT = "adaptive";

    /** The four textbook strategies. */
    public static final List<String> CLASSICS =
            Stream.of(Classic.values()).map(Classic::strategy).toList();

    public static final String RECURSION_ALONE = "recursion-alone";
    public static final String PARALLEL = "parallel";

    /** On a smaller board, {@code parallel} never starts a thread. */
    public static final long LEAST_CELLS_FOR_THREADS = 2 * Parallel.CELLS_PER_THREAD;

    public static final String PACKED = "packed";
    public static final String FLOOR = "floor";
    public static final String RUN_UNION_FIND = "union-find-runs";
    public static final String OPENCV_FILL = "opencv-floodfill";
    public static final String OPENCV_COMPONENTS = "opencv-components";
    public static final String IMAGEJ_FILL = "imagej-fill8";
    public static final String LEPTONICA_FILL = "leptonica-seedfill";
    public static final String LEPTONICA_STACK_FILL = "leptonica-stackfill";

    private Contenders() {}

    /** The contenders that {@code peers.jar} adds. */
    public static List<String> peers() {
        return ContenderDescriptor.names(ContenderDescriptor.Kind.PEER);
    }

    /** The strategies in the registry, and the packed board. */
    public static List<String> own() {
        return Stream.concat(Strategies.names().stream(), Stream.of(PACKED)).toList();
    }

    /** Every contender but users' solutions, in the order in which reports list them. */
    public static List<String> all() {
        return ContenderDescriptor.names(ContenderDescriptor.Kind.values());
    }

    /** A contender that clicks an {@code int[][]} with this strategy. */
    public static Contender of(RevealStrategy strategy) {
        return field -> new StrategyArena(strategy, field);
    }

    /** One of {@link #all}, or else the class of that name, if it is a {@link Contender} or a {@link RevealStrategy}. */
    public static Contender named(String name) {
        Map<String, Contender> byName = builtInByName();
        ServiceLoader.load(ContenderSource.class).forEach(source -> byName.putAll(source.contenders()));
        if (byName.containsKey(name)) {
            return byName.get(name);
        }
        try {
            var constructor = Class.forName(name).getDeclaredConstructor();
            constructor.setAccessible(true);
            return ofObject(constructor.newInstance());
        } catch (ClassNotFoundException e) {
            throw new IllegalArgumentException(
                    peers().contains(name)
                            ? name + " needs peers.jar on the class path; build it with mvn -P peers package"
                            : "no contender is named '" + name + "'; choose from " + String.join(", ", byName.keySet())
                                    + ", or name a class on the class path");
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(name + " cannot be made by a constructor that takes no argument", e);
        }
    }

    /** A user's object, which is a {@link Contender} or a {@link RevealStrategy}. */
    public static Contender ofObject(Object own) {
        if (own instanceof Contender contender) {
            return contender;
        }
        if (own instanceof RevealStrategy strategy) {
            return of(strategy);
        }
        throw new IllegalArgumentException(
                own.getClass().getName() + " implements neither RevealStrategy nor Contender");
    }

    /** A duel runs this on another build's engine, so it does not ask the registry. */
    private static Map<String, Contender> builtInByName() {
        Map<String, Contender> byName = new LinkedHashMap<>();
        for (String name : Strategies.names()) {
            byName.put(name, of(Strategies.named(name)));
        }
        byName.put(RECURSION_ALONE, of(new DfsRecursive(Observer.IDLE)));
        byName.put(PACKED, new Packed());
        byName.put(RUN_UNION_FIND, of(new RunUnionFind()));
        byName.put(FLOOR, new Floor());
        return byName;
    }
}
