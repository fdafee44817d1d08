package org.sweepbench.playground.trace;

import java.util.Arrays;
import java.util.BitSet;
import org.sweepbench.board.Cell;
import org.sweepbench.internal.trace.Counters;
import org.sweepbench.playground.trace.Step.Kind;

/**
 * Turns a strategy's reports into a {@link Timeline}. Each report either begins a step, or adds to the step in hand. A
 * claimed zero is shown as packed, and not as revealed.
 */
final class Recorder extends Counters {
    private final Timeline timeline;
    private final Patch.Maker patches;
    private final Patch click;

    private final UnreadNeighbours unread;
    private final BitSet filled = new BitSet(); // the cells that the tile fill has found to be in the opening
    private Step step;
    private int latestLabel;
    private int bandBeingFilled;
    private int blockBeingFilled;

    Recorder(Timeline timeline, Patch.Maker patches, Cell clicked) {
        super(patches.rows(), patches.cols());
        this.timeline = timeline;
        this.patches = patches;
        click = patches.cell(clicked.row(), clicked.col());
        unread = new UnreadNeighbours(patches);
        step = new Step(Kind.READY, click);
        timeline.steps.add(step);
    }

    /** Adds the last step of a click that returned. A strategy need not report its work, so every changed cell is marked. */
    void finish(int revealed, int[] changed) {
        begin(Kind.DONE, new Patch(click.label(), new int[0]));
        timeline.change(new Patch("", changed), Trace.REVEALED, true);
        step.count = revealed;
        noteCounts();
    }

    /** Adds the last step of a click that overflowed the stack. It stays on the cell and the lines of the step before. */
    void overflow() {
        Step last = step;
        CallStack.clear();
        begin(Kind.OVERFLOW, last.patch);
        step.reports.addAll(last.reports);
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
        timeline.startWait(cell);
    }

    @Override
    public void cellTaken(int row, int col) {
        begin(Kind.TAKE, patches.cell(row, col));
        super.cellTaken(row, col);
        timeline.endWait(step.patch);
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
        timeline.startWait(step.patch);
    }

    @Override
    public void callReturned(int row, int col) {
        begin(Kind.RETURN, patches.cell(row, col));
        super.callReturned(row, col);
        unread.callReturned();
        timeline.endWait(step.patch);
    }

    @Override
    public void cellScanned(int row, int col, boolean zero) {
        begin(zero ? Kind.SCAN_ZERO : Kind.SCAN_WALL, patches.cell(row, col));
        super.cellScanned(row, col, zero);
    }

    @Override
    public void cellLabelled(int label) {
        super.cellLabelled(label);
        noteReport();
        timeline.labels.add(new Timeline.Labelled(timeline.now(), step.cell(), label));
        step.count += label > latestLabel ? 0 : 1; // a label that is not new joins the cell to a set
        latestLabel = Math.max(latestLabel, label);
    }

    @Override
    public void setsMerged(int keptRoot, int absorbedRoot) {
        super.setsMerged(keptRoot, absorbedRoot);
        noteReport();
        timeline.merges.add(new Timeline.Merged(timeline.now(), keptRoot, absorbedRoot));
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
        timeline.change(step.patch, Trace.REVEALED, false);
        step.count = step.patch.cells().length;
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
        timeline.startWait(patches.range(row, from, to));
    }

    @Override
    public void rangeTaken(int row, int from, int to) {
        begin(Kind.SEARCH, patches.range(row, from, to));
        super.rangeTaken(row, from, to);
        timeline.endWait(step.patch);
    }

    @Override
    public void rangeHandedOver(int row, int from, int to) {
        begin(Kind.HAND_OVER, patches.range(row, from, to));
        super.rangeHandedOver(row, from, to);
        timeline.endWait(step.patch);
    }

    @Override
    public void claimed(int top, int left, int height, int width) {
        begin(Kind.PACK, patches.tile(top, left));
        super.claimed(top, left, height, width);
        timeline.change(step.patch, Trace.PACKED, true);
    }

    @Override
    public void seedsQueued(int band, int block, long lines, long lanes) {
        super.seedsQueued(band, block, lines, lanes);
        Patch seeds = patches.bits(band, block, lines, lanes);
        noteReport();
        step.spilled.add(seeds);
        timeline.spills.add(new Timeline.Spill(
                timeline.startWait(seeds),
                Integer.signum(band - bandBeingFilled),
                Integer.signum(block - blockBeingFilled)));
    }

    @Override
    public void seedsTaken(int band, int block, long lines, long lanes) {
        begin(Kind.TAKE_SEEDS, patches.bits(band, block, lines, lanes));
        super.seedsTaken(band, block, lines, lanes);
        timeline.endWait(step.patch);
        step.count = step.patch.cells().length;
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
        timeline.change(patch, Trace.FILLED, true);
        Arrays.stream(patch.cells()).forEach(filled::set);
        step.count = step.patch.cells().length;
    }

    private void noteTile(int band, int line) {
        bandBeingFilled = band;
        blockBeingFilled = line / 64;
    }

    @Override
    public void gaveBack(int top, int left, int writes) {
        Patch tile = patches.tile(top, left);
        int[] kept = Arrays.stream(tile.cells()).filter(filled::get).toArray();
        begin(Kind.GIVE_BACK, new Patch(tile.label(), kept));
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

    private void reveal(Patch patch) {
        timeline.change(patch, Trace.REVEALED, true);
        step.count += patch.cells().length;
    }
}
