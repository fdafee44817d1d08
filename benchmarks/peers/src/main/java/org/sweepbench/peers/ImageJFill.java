package org.sweepbench.peers;

import ij.process.ByteProcessor;
import ij.process.FloodFiller;
import org.sweepbench.bench.contender.Arena;

/** ImageJ's {@code FloodFiller.fill8}. The filler is kept, so its stack grows only once. */
final class ImageJFill implements Arena.BoardOnly {
    private final int cols;
    private final byte[] original;
    private final byte[] pixels;
    private final FloodFiller filler;

    ImageJFill(int[][] field) {
        cols = field[0].length;
        original = Pixels.of(field);
        pixels = original.clone();
        ByteProcessor image = new ByteProcessor(cols, field.length, pixels);
        image.setValue(Pixels.REVEALED);
        filler = new FloodFiller(image);
    }

    @Override
    public void restore() {
        System.arraycopy(original, 0, pixels, 0, pixels.length);
    }

    @Override
    public long reveal(int row, int col) {
        filler.fill8(col, row);
        return 0;
    }

    @Override
    public long revealedCount(long sumOfClicks) {
        long count = 0;
        for (byte pixel : pixels) {
            count += pixel / Pixels.REVEALED;
        }
        return count;
    }

    @Override
    public boolean isRevealed(int row, int col) {
        return pixels[row * cols + col] == Pixels.REVEALED;
    }
}
