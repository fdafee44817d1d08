package org.sweepbench.runner.plan;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.sweepbench.bench.contender.Contenders;
import org.sweepbench.results.Case;

/**
 * Cases that share their rounds, with one fork for each contender. The first contender is the one that the others are
 * paired with.
 *
 * @param controlled whether its rounds also have a second fork for the first contender
 */
public record Group(List<Case> cases, boolean controlled) {
    // With fewer forks to a round, too much of the time would go on the reference, which every part repeats.
    private static final int WANTED_FORKS = 6;

    /**
     * A group for each heat. All JVMs of a round are alive at once, so a heat that would not fit in memory is split: first
     * by its boards, and then by its contenders, with the reference in each part. The first heat gets a control.
     */
    public static List<Group> of(List<List<Case>> heats, String reference, Memory memory) {
        List<Group> groups = new ArrayList<>();
        for (int i = 0; i < heats.size(); i++) {
            for (List<Case> part : splitBoards(heats.get(i), memory)) {
                List<List<Case>> byFork = new ArrayList<>(byFork(part));
                byFork.sort(Comparator.comparing(
                                (List<Case> own) -> own.get(0).task().jvm())
                        .thenComparing(own -> !own.get(0).contender().equals(reference))
                        .thenComparing(own -> !own.get(0).contender().equals(Contenders.REFERENCE)));
                groups.addAll(splitContenders(byFork, i == 0, memory.forksThatFit(part)));
            }
        }
        return groups;
    }

    public int forks() {
        return byFork(cases).size() + (controlled ? 1 : 0);
    }

    /** The cases of each contender on each JVM, in order. */
    public static Collection<List<Case>> byFork(List<Case> cases) {
        return Case.by(Case::fork, cases).values();
    }

    private static List<List<Case>> splitBoards(List<Case> heat, Memory memory) {
        int wanted = Math.min(WANTED_FORKS, byFork(heat).size());
        List<List<Case>> parts = new ArrayList<>();
        List<Case> part = List.of();
        for (List<Case> onBoard : Case.by(of -> of.task().board(), heat).values()) {
            List<Case> larger = Stream.concat(part.stream(), onBoard.stream()).toList();
            // Splitting gains room only if the boards are large. Otherwise most of a fork's memory is its JVM's.
            boolean roomy = 2 * memory.forksThatFit(larger) > Math.min(2 * wanted - 1, memory.forksThatFit(onBoard));
            if (part.isEmpty() || (roomy && memory.fitsInAHeap(larger))) {
                part = larger;
            } else {
                parts.add(part);
                part = onBoard;
            }
        }
        parts.add(part);
        return parts;
    }

    /**
     * The parts are filled from the last contender back, which keeps the tuned fills with the peers that they race. The
     * first part is thus a full one, and gives a first ranking that is worth showing.
     */
    private static List<Group> splitContenders(List<List<Case>> byFork, boolean controlled, long room) {
        List<Case> anchor = byFork.get(0);
        List<Group> parts = new ArrayList<>();
        List<Case> part = new ArrayList<>(anchor);
        int forks = 1;
        // The control is the last to find a place.
        for (int i = byFork.size() - 1; i >= (controlled ? 0 : 1); i--) {
            if (forks > 1 && forks >= room) {
                parts.add(new Group(part, false));
                part = new ArrayList<>(anchor);
                forks = 1;
            }
            part.addAll(anchor.size(), i == 0 ? List.of() : byFork.get(i));
            forks++;
        }
        parts.add(new Group(part, controlled));
        return parts;
    }
}
