package org.sweepbench.playground.trace;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What happened during a click, in order. The {@link Recorder} writes it, and a {@link Trace} reads it up to any step. */
final class Timeline {
    /** Some cells gained one of {@link Trace}'s marks, or lost it. */
    record Change(int step, Patch patch, int mark, boolean gained) {}

    /** Union-find gave a zero a label. Labels count from 1. */
    record Labelled(int step, int cell, int label) {}

    /** Union-find made one set of two, which are known by the labels at their roots. */
    record Merged(int step, int kept, int absorbed) {}

    /** Seeds that wait for their tile, and the way that they went to it from the tile that was being filled. */
    record Spill(Wait seeds, int down, int right) {}

    /** A patch's time in the frontier. */
    static final class Wait {
        final Patch patch;
        final int since;
        int until = Integer.MAX_VALUE;

        Wait(Patch patch, int since) {
            this.patch = patch;
            this.since = since;
        }
    }

    final List<Step> steps = new ArrayList<>();
    final List<Change> changes = new ArrayList<>();
    final List<Labelled> labels = new ArrayList<>();
    final List<Merged> merges = new ArrayList<>();
    final List<Spill> spills = new ArrayList<>();
    final List<Wait> waits = new ArrayList<>();
    private final Map<String, Deque<Wait>> stillWaiting = new HashMap<>(); // the same cells may wait more than once

    /** The number of the latest step. */
    int now() {
        return steps.size() - 1;
    }

    void change(Patch patch, int mark, boolean gained) {
        changes.add(new Change(now(), patch, mark, gained));
    }

    Wait startWait(Patch patch) {
        Wait wait = new Wait(patch, now());
        waits.add(wait);
        waitsOf(patch).push(wait);
        return wait;
    }

    /** A strategy that a learner adds may take what it never reported, and should still be shown. */
    void endWait(Patch patch) {
        Wait wait = waitsOf(patch).poll();
        if (wait != null) {
            wait.until = now();
        }
    }

    private Deque<Wait> waitsOf(Patch patch) {
        return stillWaiting.computeIfAbsent(patch.label() + Arrays.toString(patch.cells()), key -> new ArrayDeque<>(1));
    }
}
