package org.sweepbench.playground.trace;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sweepbench.internal.trace.Counters;
import org.sweepbench.playground.trace.Step.Kind;
import org.sweepbench.playground.trace.Timeline.Spill;
import org.sweepbench.playground.trace.Timeline.Wait;

/** Turns a strategy's reports into a {@link Timeline}. A claimed zero is shown as packed, and not as revealed. */
final class Recorder extends Counters {
    private final Timeline timeline;
    private final Patch.Maker patches;
    private final Patch click;
    private final Map<String, Deque<Wait>> waiting = new HashMap<>();
    private final UnreadNeighbours unread;
    private final List<Integer> firstCells = new ArrayList<>(); // of each label, from label 1
    private Step step;
    private int bandBeingFilled;
    private int blockBeingFilled;

    Recorder(Timeline timeline, Patch.Maker patches, Patch click) {
        super(patches.rows(), patches.cols());
        this.timeline = timeline;
        this.patches = patches;
        this.click = click;
        unread = new UnreadNeighbours(patches);
        step = new Step(Kind.READY, click);
        timeline.steps.add(step);
    }

    /** Adds the last step. */
    void end(Kind kind, int revealed) {
        Step last = step;
        CallStack.clear();
        begin(kind, kind == Kind.DONE ? new Patch(click.label(), new int[0]) : last.patch);
        if (kind == Kind.OVERFLOW) {
            step.reports.addAll(last.reports);
        }
        step.count = revealed;
        noteCounts();
    }

    @Override
    public void cellQueued(int row, int col) {
        Patch cell = patches.cell(row, col);
        if (step.kind == Kind.READY) {
            begin(Kind.QUEUE_FIRST, cell);

        } else {
            noteReport();
        }
        super.cellQueued(row, col);
        reveal(cell);
        startWait(cell.label(), cell);
    }

    @Override
    public void cellTaken(int row, int col) {
        begin(Kind.TAKE, patches.cell(row, col));
        super.cellTaken(row, col);
        endWait(step.patch.label());
    }

    @Override
    public void callEntered(int row, int col) {
        begin(Kind.CALL, patches.cell(row, col));
        if (!step.reports.isEmpty()) {
            step.reports.add(step.reports.get(0).outerInFile()); // the recursive call
        }
        super.callEntered(row, col);
        unread.callEntered(row, col);
        reveal(step.patch);
        startWait(step.patch.label(), step.patch);
    }

    @Override
    public void callReturned(int row, int col) {
        begin(Kind.RETURN, patches.cell(row, col));
        super.callReturned(row, col);
        unread.callReturned();
        endWait(step.patch.label());
    }

    @Override
    public void cellScanned(int row, int col, boolean zero) {
        begin(zero ? Kind.SCAN_ZERO : Kind.SCAN_WALL, patches.cell(row, col));
        super.cellScanned(row, col, zero);
        if (zero) {
            stamp(timeline.labelledAt, step.patch);
        }
    }

    @Override
    public void cellLabelled(int label) {
        super.cellLabelled(label);
        noteReport();
        if (label > firstCells.size()) {
            firstCells.add(step.cell());
        } else {
            merge(step.cell(), firstCells.get(label - 1));
        }
    }

    @Override
    public void setsMerged(int keptRoot, int absorbedRoot) {
        super.setsMerged(keptRoot, absorbedRoot);
        noteReport();
        merge(firstCells.get(absorbedRoot - 1), firstCells.get(keptRoot - 1));
    }

    private void merge(int cell, int into) {
        timeline.mergedAt[cell] = now();
        timeline.mergedInto[cell] = into;
        step.count++;
    }

    @Override
    public void memberRevealed(int row, int col) {
        begin(Kind.MEMBER, patches.cell(row, col));
        super.memberRevealed(row, col);
        reveal(step.patch);
    }

    @Override
    public void windowFilled(int top, int left, long revealed) {
        begin(Kind.WINDOW, patches.window(top, left, -1L));
        super.windowFilled(top, left, revealed);
        reveal(patches.window(top, left, revealed));
    }

    @Override
    public void hiddenAgain(int top, int left, long cells) {
        begin(Kind.HIDE_AGAIN, patches.window(top, left, cells));
        super.hiddenAgain(top, left, cells);
        for (int cell : step.patch.cells()) {
            timeline.shownFrom[cell] = timeline.revealedAt[cell];
            timeline.shownUntil[cell] = now();
            step.count++;
        }
    }

    @Override
    public void spansStarted(int row, int col) {
        begin(Kind.FIRST_SPAN, patches.cell(row, col));
    }

    @Override
    public void spanRevealed(int row, int from, int to) {
        super.spanRevealed(row, from, to);
        noteReport();
        reveal(patches.range(row, from, to));
    }

    @Override
    public void rangeQueued(int row, int from, int to) {
        super.rangeQueued(row, from, to);
        noteReport();
        Patch range = patches.range(row, from, to);
        startWait(range.label(), range);
    }

    @Override
    public void rangeTaken(int row, int from, int to) {
        begin(Kind.SEARCH, patches.range(row, from, to));
        super.rangeTaken(row, from, to);
        endWait(step.patch.label());
    }

    @Override
    public void rangeHandedOver(int row, int from, int to) {
        begin(Kind.HAND_OVER, patches.range(row, from, to));
        super.rangeHandedOver(row, from, to);
        endWait(step.patch.label());
    }

    @Override
    public void claimed(int top, int left, int height, int width) {
        begin(Kind.PACK, patches.tile(top, left));
        super.claimed(top, left, height, width);
        stamp(timeline.packedAt, step.patch);
    }

    @Override
    public void seedsQueued(int band, int block, long lines, long lanes) {
        super.seedsQueued(band, block, lines, lanes);
        Patch seeds = patches.bits(band, block, lines, lanes);
        noteReport();
        step.spilled.add(seeds);
        Wait wait = startWait(seeds.label() + ":" + lines + ":" + lanes, seeds);
        timeline.spills.add(
                new Spill(wait, Integer.signum(band - bandBeingFilled), Integer.signum(block - blockBeingFilled)));
    }

    @Override
    public void seedsTaken(int band, int block, long lines, long lanes) {
        begin(Kind.TAKE_SEEDS, patches.bits(band, block, lines, lanes));
        super.seedsTaken(band, block, lines, lanes);
        endWait(step.patch.label() + ":" + lines + ":" + lanes);
    }

    @Override
    public void wordsFilled(int band, int firstLine, int lineCount, long bits) {
        noteTile(band, firstLine);
        fill(Kind.FILL_ALIKE, patches.bits(band, firstLine / 64, -1L, bits));
    }

    @Override
    public void wordFilled(int band, int line, long bits) {
        noteTile(band, line);
        fill(Kind.FILL_WORD, patches.word(band, line, bits));
    }

    @Override
    public void wordSwept(int band, int line, long bits) {
        noteTile(band, line);
        fill(Kind.SWEEP_WORD, patches.word(band, line, bits));
    }

    @Override
    public void wordCrossed(int band, int line) {
        fill(Kind.CROSS_WORD, patches.word(band, line, -1L));
    }

    private void fill(Kind kind, Patch patch) {
        begin(kind, patch);
        stamp(timeline.filledAt, step.patch);
        step.count = step.patch.cells().length;
    }

    private void noteTile(int band, int line) {
        bandBeingFilled = band;
        blockBeingFilled = line / 64;
    }

    @Override
    public void gaveBack(int top, int left, int writes) {
        Patch tile = patches.tile(top, left);
        int[] filled = Arrays.stream(tile.cells())
                .filter(cell -> timeline.filledAt[cell] != Timeline.NEVER)
                .toArray();
        begin(Kind.GIVE_BACK, new Patch(tile.label(), filled));
        super.gaveBack(top, left, writes);
        reveal(step.patch);
    }

    private void begin(Kind kind, Patch patch) {
        if (step.kind != Kind.READY) {
            noteCounts();
        }
        Step next = new Step(kind, patch);
        timeline.steps.add(next);
        step = next;
        noteReport();
    }

    private void noteReport() {
        CallSite report = CallStack.innermost();
        if (report != null) {
            step.reports.add(report);
        }
    }

    private void noteCounts() {
        step.counts =
                new Step.Counts((int) reads() - unread.total(), (int) writes(), (int) frontier(), (int) peakFrontier());
    }

    private int now() {
        return timeline.steps.size() - 1;
    }

    private void reveal(Patch patch) {
        stamp(timeline.revealedAt, patch);
        step.count += patch.cells().length;
    }

    private void stamp(int[] stepByCell, Patch patch) {
        for (int cell : patch.cells()) {
            stepByCell[cell] = now();
        }
    }

    private Wait startWait(String key, Patch patch) {
        Wait wait = new Wait(patch, now());
        timeline.waits.add(wait);
        waiting.computeIfAbsent(key, unused -> new ArrayDeque<>(1)).add(wait);
        return wait;
    }

    /** A strategy that a learner adds may take what it never reported, and should still be shown. */
    private void endWait(String key) {
        Deque<Wait> alike = waiting.get(key);
        if (alike != null && !alike.isEmpty()) {
            alike.removeLast().until = now();
        }
    }
}
