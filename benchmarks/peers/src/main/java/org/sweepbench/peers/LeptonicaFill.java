package org.sweepbench.peers;

import static org.bytedeco.leptonica.global.leptonica.pixClearAll;
import static org.bytedeco.leptonica.global.leptonica.pixCopy;
import static org.bytedeco.leptonica.global.leptonica.pixEqual;
import static org.bytedeco.leptonica.global.leptonica.pixSeedfillBinary;
import static org.bytedeco.leptonica.global.leptonica.pixSetPixel;

import java.util.HashMap;
import java.util.Map;
import org.bytedeco.leptonica.PIX;
import org.sweepbench.board.Cell;

/**
 * Leptonica's {@code pixSeedfillBinary}, in place, on images of one bit a cell. It sweeps the whole image down and up, a
 * word at a time, until nothing changes.
 *
 * <p>A call gives up after 40 such passes, and does not say so. A program would therefore call it until a call changes
 * nothing. Here only the first click on a cell does that, during the warm-up. Later ones make just the calls that proved
 * necessary, so the peer is not charged for the check.
 */
final class LeptonicaFill extends LeptonicaArena {
    private static final int EIGHT_NEIGHBOURS = 8;

    private final PIX revealed;
    private final Map<Cell, Integer> callsNeeded = new HashMap<>();

    LeptonicaFill(int[][] field) {
        super(field);
        revealed = PIX.createTemplate(zeros);
    }

    @Override
    public void restore() {
        pixClearAll(revealed);
    }

    @Override
    public long reveal(int row, int col) {
        pixSetPixel(revealed, col, row, 1);
        Integer calls = callsNeeded.get(new Cell(row, col));
        if (calls == null) {
            callsNeeded.put(new Cell(row, col), fillUntilNothingChanges());
        } else {
            for (int call = 0; call < calls; call++) {
                fillOnce();
            }
        }
        return 0;
    }

    @Override
    public long revealedCount(long sumOfClicks) {
        return bitsSet(revealed);
    }

    @Override
    public boolean isRevealed(int row, int col) {
        return isSet(revealed, row, col);
    }

    /** Returns how many calls a click needs, which is at least one. */
    private int fillUntilNothingChanges() {
        try (PIX before = PIX.createTemplate(revealed)) {
            fillOnce();
            for (int calls = 1; ; calls++) {
                pixCopy(before, revealed);
                fillOnce();
                pixEqual(before, revealed, answer);
                if (answer[0] == 1) {
                    return calls;
                }
            }
        }
    }

    private void fillOnce() {
        pixSeedfillBinary(revealed, revealed, zeros, EIGHT_NEIGHBOURS);
    }
}
