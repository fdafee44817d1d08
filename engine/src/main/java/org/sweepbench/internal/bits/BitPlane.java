package org.sweepbench.internal.bits;

import java.util.Arrays;
import org.sweepbench.internal.grid.Grid;

/** One bit for each cell of a whole board, in one array: band after band, as {@link Tiles} draws them. */
public final class BitPlane implements Tiles {
    private static final int MAX_WORDS = 2_000_000_000;

    private final int lanes;
    private final int lines;
    private final int bands;
    private final int stride; // from the start of one band to the start of the next
    private final long[] words;

    public BitPlane(int lanes, int lines) {
        this.lanes = lanes;
        this.lines = lines;
        bands = Words.count(lanes);
        // Bands that lie a large power of two apart would all fall in the same few sets of the cache.
        stride = lines % 128 == 0 && lines >= 512 ? lines + 8 : lines;
        if ((long) bands * lines > MAX_WORDS) {
            throw new IllegalArgumentException(
                    "a board of " + (long) lanes * lines + " cells is past the limit of " + 64L * MAX_WORDS);
        }
        words = new long[bands * stride];
    }

    /** Packs a field so that a word is 64 columns of one row. */
    public static BitPlane alongRows(int[][] field, CellKind kind) {
        return new BitPlane(Grid.cols(field), field.length).takeField(field, kind, false);
    }

    /** Packs a field so that a word is 64 rows of one column. */
    public static BitPlane alongColumns(int[][] field, CellKind kind) {
        return new BitPlane(field.length, Grid.cols(field)).takeField(field, kind, true);
    }

    private BitPlane takeField(int[][] field, CellKind kind, boolean tall) {
        BandPacker packer = new BandPacker(field);
        for (int group = 0; group < Words.count(field.length); group++) {
            packer.read(kind, 64 * group, Math.min(64, field.length - 64 * group), 0, Grid.cols(field));
            takeRows(group, packer, tall);
        }
        return this;
    }

    /** Stores the rows from {@code 64 * group} on, which a packer has just read. They are lanes if the plane is {@code tall}. */
    void takeRows(int group, BandPacker packer, boolean tall) {
        if (tall) {
            for (int col = 0; col < lines; col++) {
                setWord(group, col, packer.matches(col));
            }
            return;
        }
        long[] tile = new long[64];
        for (int band = 0; band < bands; band++) {
            int width = Math.min(64, lanes - 64 * band);
            for (int lane = 0; lane < width; lane++) {
                tile[lane] = packer.matches(64 * band + lane);
            }
            Arrays.fill(tile, width, 64, 0);
            Words.transpose(tile);
            System.arraycopy(tile, 0, words, offset(band, group), Math.min(64, lines - 64 * group));
        }
    }

    public int lanes() {
        return lanes;
    }

    @Override
    public int bands() {
        return bands;
    }

    @Override
    public int lines() {
        return lines;
    }

    @Override
    public boolean isPacked(int band, int block) {
        return true;
    }

    @Override
    public long[] words(int band, int block) {
        return words;
    }

    @Override
    public int offset(int band, int block) {
        return band * stride + 64 * block;
    }

    /** A word, or 0 for one off the board. */
    public long word(int band, int line) {
        return band < 0 || band >= bands || line < 0 || line >= lines ? 0 : words[band * stride + line];
    }

    /** Stores a word, less its bits past the board's edge. */
    public void setWord(int band, int line, long bits) {
        words[band * stride + line] = bits & lanesOf(band);
    }

    /** A cell's bit, or false for one off the board. */
    public boolean get(int lane, int line) {
        return (word(lane >> 6, line) >>> lane & 1) != 0;
    }

    public void set(int lane, int line) {
        words[(lane >>> 6) * stride + line] |= 1L << lane;
    }

    /** Makes another plane of this size hold the cells that have no set bit of this one in their 3×3 block. */
    public void untouchedInto(BitPlane target) {
        for (int band = 0; band < bands; band++) {
            long previous = 0;
            long current = touchedInLine(band, 0);
            for (int line = 0; line < lines; line++) {
                long next = touchedInLine(band, line + 1);
                target.setWord(band, line, ~(previous | current | next));
                previous = current;
                current = next;
            }
        }
    }

    /** A copy in which lanes and lines have changed places. */
    public BitPlane transposed() {
        BitPlane copy = new BitPlane(lines, lanes);
        long[] tile = new long[64];
        for (int band = 0; band < bands; band++) {
            for (int block = 0; block < copy.bands; block++) {
                Arrays.fill(tile, 0);
                System.arraycopy(words, offset(band, block), tile, 0, Math.min(64, lines - 64 * block));
                Words.transpose(tile);
                System.arraycopy(tile, 0, copy.words, copy.offset(block, band), Math.min(64, lanes - 64 * band));
            }
        }
        return copy;
    }

    /** Whether the runs of set bits within the words outnumber, so many times over, the runs from word to word. */
    public boolean hasMoreRunsWithinWords(int times) {
        long within = 0;
        long across = 0;
        long previous = 0;
        for (long word : words) {
            within += Long.bitCount(Words.runStarts(word));
            across += Long.bitCount(word & ~previous);
            previous = word;
        }
        return within > times * across;
    }

    /** How many bits are set here and not in another plane of this size. */
    public long countWithout(BitPlane other) {
        long count = 0;
        for (int i = 0; i < words.length; i++) {
            count += Long.bitCount(words[i] & ~other.words[i]);
        }
        return count;
    }

    private long touchedInLine(int band, int line) {
        return Words.widen(word(band, line)) | word(band - 1, line) >>> 63 | word(band + 1, line) << 63;
    }

    private long lanesOf(int band) {
        return Words.lowBits(lanes - 64 * band);
    }
}
