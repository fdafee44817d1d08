package org.sweepbench.playground.browser;

import java.util.stream.IntStream;
import org.sweepbench.playground.trace.Step;
import org.sweepbench.playground.trace.Trace;
import org.teavm.jso.JSExport;

/** A {@link Trace}, in types that JavaScript can take. */
public final class Recording {
    private final Trace trace;

    Recording(Trace trace) {
        this.trace = trace;
    }

    @JSExport
    public String idea() {
        return trace.idea();
    }

    @JSExport
    public String frontierName() {
        return trace.frontier();
    }

    @JSExport
    public int lastStep() {
        return trace.length();
    }

    @JSExport
    public boolean overflowed() {
        return trace.overflowed();
    }

    @JSExport
    public int[] visitingOrder() {
        return trace.visitingOrder();
    }

    @JSExport
    public int[] frontierSizes() {
        return IntStream.rangeClosed(0, trace.length())
                .map(step -> trace.step(step).counts().frontier())
                .toArray();
    }

    @JSExport
    public int[] marks(int step) {
        return trace.marks(step);
    }

    @JSExport
    public int[] sets(int step) {
        return trace.sets(step);
    }

    @JSExport
    public int[] calls(int step) {
        return trace.calls(step);
    }

    /** Reads, writes, the frontier, and its peak. */
    @JSExport
    public int[] counts(int step) {
        Step.Counts counts = trace.step(step).counts();
        return new int[] {counts.reads(), counts.writes(), counts.frontier(), counts.peakFrontier()};
    }

    @JSExport
    public String[] waiting(int step, int limit) {
        return trace.waiting(step, limit).toArray(new String[0]);
    }

    @JSExport
    public String sentence(int step) {
        return trace.step(step).sentence(trace.frontier());
    }

    @JSExport
    public String[] lines(int step) {
        return trace.step(step).lines().toArray(new String[0]);
    }

    @JSExport
    public int[] arrows(int step) {
        return trace.spills(step);
    }

    @JSExport
    public int firstTiledStep() {
        return trace.firstTiledStep();
    }
}
