package org.sweepbench.playground.trace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** When each thing happened to each cell, by step. Any step can be drawn from that, with no replay. */
final class Timeline {
    static final int NEVER = Integer.MAX_VALUE;

    /** A patch's time in the frontier. */
    static final class Wait {
        final Patch patch;
        final int since;
        int until = NEVER;

        Wait(Patch patch, int since) {
            this.patch = patch;
            this.since = since;
        }

        boolean spans(int step) {
            return since <= step && step < until;
        }
    }

    /** Seeds that wait for their tile, and the way that they went to it from the tile that was being filled. */
    record Spill(Wait seeds, int down, int right) {}

    final List<Step> steps = new ArrayList<>();
    final List<Wait> waits = new ArrayList<>();
    final List<Spill> spills = new ArrayList<>();
    final int[] packedAt; // read into bits
    final int[] filledAt; // found to be in the opening, in the bits
    final int[] labelledAt; // given a set
    final int[] mergedAt; // stopped being its set's root
    final int[] mergedInto;
    final int[] revealedAt;
    final int[] shownFrom; // revealed by a window that later gave up
    final int[] shownUntil;

    Timeline(int cells) {
        packedAt = never(cells);
        filledAt = never(cells);
        labelledAt = never(cells);
        mergedAt = never(cells);
        mergedInto = new int[cells];
        revealedAt = never(cells);
        shownFrom = never(cells);
        shownUntil = never(cells);
    }

    boolean isRevealed(int cell, int step) {
        return revealedAt[cell] <= step || (shownFrom[cell] <= step && step < shownUntil[cell]);
    }

    /** Numbers from 0, by their roots, the sets that outlast the step that made them. No other is ever shown. */
    int[] setNumbers() {
        int[] numbers = new int[labelledAt.length];
        int next = 0;
        for (int cell = 0; cell < numbers.length; cell++) {
            numbers[cell] = mergedAt[cell] > labelledAt[cell] ? next++ : -1;
        }
        return numbers;
    }

    /** The root of a cell's set at a step, or -1 if it has none. */
    int rootOf(int cell, int step) {
        if (labelledAt[cell] > step) {
            return -1;
        }
        int root = cell;
        while (mergedAt[root] <= step) {
            root = mergedInto[root];
        }
        return root;
    }

    private static int[] never(int cells) {
        int[] steps = new int[cells];
        Arrays.fill(steps, NEVER);
        return steps;
    }
}
