package org.sweepbench.runner;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.sweepbench.bench.HugeBoard;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Case;
import org.sweepbench.results.Task;

/**
 * Cases that share their rounds. The first is the one that the others are paired with.
 *
 * @param controlled whether its rounds also have a second JVM for the first case
 */
record Group(List<Case> cases, boolean controlled) {
    // A fork's own needs, and then for each cell its two boards, a queue or stack, and garbage.
    private static final long BYTES_PER_JVM = 300L << 20;
    private static final long BYTES_PER_CELL = 40;
    private static final long BYTES_PER_HUGE_JVM = 2300L << 20;

    /**
     * Groups the cases that are compared with each other. All JVMs of a round are alive at once, so a group that would
     * not fit in so much memory is split, with the reference in each part. The groups like the first get a control.
     */
    static List<Group> of(List<Case> cases, String reference, long memory, long heapAtStart) {
        Task main = cases.get(0).task();
        List<Group> groups = new ArrayList<>();
        for (List<Case> compared : by(cases, Group::key)) {
            List<List<Case>> byContender = new ArrayList<>(by(compared, Case::contender));
            byContender.sort(Comparator.comparing(
                            (List<Case> own) -> !own.get(0).contender().equals(reference))
                    .thenComparing(own -> !own.get(0).contender().equals(Contenders.REFERENCE)));
            List<Case> anchor = byContender.remove(0);
            Task task = anchor.get(0).task();
            long room = memory / Math.max(heapAtStart, bytesOfFork(task));
            boolean controlled = task.is(main.benchmark()) && task.size().equals(main.size());
            groups.addAll(split(anchor, byContender, controlled, room));
        }
        return groups;
    }

    /** The parts are filled from the last contender back, which keeps the tuned fills with the peers that they race. */
    private static List<Group> split(List<Case> anchor, List<List<Case>> others, boolean controlled, long room) {
        Deque<Group> parts = new ArrayDeque<>();
        List<Case> part = new ArrayList<>(anchor);
        for (int i = others.size() - 1; i >= 0; i--) {
            if (part.size() > anchor.size() && part.size() + others.get(i).size() > room) {
                parts.addFirst(new Group(part, false));
                part = new ArrayList<>(anchor);
            }
            part.addAll(anchor.size(), others.get(i));
        }
        if (controlled && part.size() > anchor.size() && part.size() >= room) {
            parts.addFirst(new Group(part, false));
            part = anchor;
        }
        parts.addFirst(new Group(part, controlled));
        return List.copyOf(parts);
    }

    /** A huge board is compared with a smaller one. Anything else is compared on one board, within one benchmark class. */
    private static Object key(Case of) {
        Benchmark benchmark = of.task().benchmark();
        return benchmark.isOf(HugeBoard.class) ? benchmark : List.of(benchmark.className(), of.shape(), of.size());
    }

    private static long bytesOfFork(Task task) {
        return task.benchmark().isOf(HugeBoard.class)
                ? BYTES_PER_HUGE_JVM
                : BYTES_PER_JVM + BYTES_PER_CELL * task.size().cells();
    }

    private static Collection<List<Case>> by(List<Case> cases, Function<Case, ?> key) {
        return cases.stream()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values();
    }
}
