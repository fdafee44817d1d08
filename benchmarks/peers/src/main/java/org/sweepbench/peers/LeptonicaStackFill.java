package org.sweepbench.peers;

import static org.bytedeco.leptonica.global.leptonica.lstackCreate;
import static org.bytedeco.leptonica.global.leptonica.pixCopy;
import static org.bytedeco.leptonica.global.leptonica.pixSeedfill8;

import org.bytedeco.leptonica.L_STACK;
import org.bytedeco.leptonica.PIX;

/**
 * Leptonica's {@code pixSeedfill8}: Heckbert's fill by spans and a stack, which clears an opening's bits in one call. It is
 * far faster than {@link LeptonicaFill} in a winding corridor. The stack is kept, so its entries are allocated only once.
 */
final class LeptonicaStackFill extends LeptonicaArena {
    private static final int DEFAULT_CAPACITY = 0;

    private final PIX hidden;
    private final L_STACK spans;
    private final long zeroCount;

    LeptonicaStackFill(int[][] field) {
        super(field);
        hidden = PIX.createTemplate(zeros);
        pixCopy(hidden, zeros);
        spans = lstackCreate(DEFAULT_CAPACITY);
        spans.auxstack(lstackCreate(DEFAULT_CAPACITY)); // where the fill keeps used entries, to use them again
        zeroCount = bitsSet(zeros);
    }

    @Override
    public void restore() {
        pixCopy(hidden, zeros);
    }

    @Override
    public long reveal(int row, int col) {
        pixSeedfill8(hidden, spans, col, row);
        return 0;
    }

    @Override
    public long revealedCount(long sumOfClicks) {
        return zeroCount - bitsSet(hidden);
    }

    @Override
    public boolean isRevealed(int row, int col) {
        return isSet(zeros, row, col) && !isSet(hidden, row, col);
    }
}
