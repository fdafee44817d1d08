package org.sweepbench.internal.bits;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One bit for each cell of a board, stored only in the 64×64 tiles that were written to, so its size follows its content. */
public final class SparseBits {
    /** Receives one word: lanes {@code 64 * band} and up of a line. */
    @FunctionalInterface
    public interface WordConsumer {
        void accept(int band, int line, long bits);
    }

    /** Orders tiles by line, then by lane. */
    private record Place(int block, int band) implements Comparable<Place> {
        @Override
        public int compareTo(Place other) {
            return block != other.block ? Integer.compare(block, other.block) : Integer.compare(band, other.band);
        }
    }

    private final TreeMap<Place, long[]> tiles = new TreeMap<>();

    // Writes come in neighbourhoods, so most find their tile here.
    private final @Nullable Place[] recentPlaces = new Place[16];
    private final long[][] recentTiles = new long[recentPlaces.length][];

    public void add(int band, int line, long bits) {
        if (bits != 0) {
            tile(band, line >>> 6)[line & 63] |= bits;
        }
    }

    /** Flips the bits of a tile that has its lanes and lines the other way round. */
    void flipTransposed(int band, int block, long[] words) {
        long[] turned = Arrays.copyOf(words, 64);
        Words.transpose(turned);
        long[] target = tile(block, band);
        for (int line = 0; line < 64; line++) {
            target[line] ^= turned[line];
        }
    }

    public void removeAll(SparseBits other) {
        other.tiles.forEach((place, words) -> {
            long[] target = tile(place.band(), place.block());
            for (int line = 0; line < 64; line++) {
                target[line] &= ~words[line];
            }
        });
    }

    public void remove(int band, int line, long bits) {
        if (bits != 0) {
            tile(band, line >>> 6)[line & 63] &= ~bits;
        }
    }

    public boolean get(int lane, int line) {
        long[] words = tiles.get(new Place(line >> 6, lane >> 6));
        return words != null && (words[line & 63] >>> lane & 1) != 0;
    }

    public long count() {
        long count = 0;
        for (long[] words : tiles.values()) {
            for (long word : words) {
                count += Long.bitCount(word);
            }
        }
        return count;
    }

    /** Passes on each word that has a bit, a tile at a time. */
    public void forEachWord(WordConsumer consumer) {
        tiles.forEach((place, words) -> {
            for (int line = 0; line < 64; line++) {
                if (words[line] != 0) {
                    consumer.accept(place.band(), 64 * place.block() + line, words[line]);
                }
            }
        });
    }

    public Cursor cursor() {
        return new Cursor(List.copyOf(tiles.entrySet()));
    }

    /** Walks the words that have a bit, by line and then by lane. */
    public static final class Cursor {
        private final List<Map.Entry<Place, long[]>> tiles;
        private int firstOfBlock; // the first of the tiles that share the current line
        private int tile = -1;
        private int lineInTile;

        private Cursor(List<Map.Entry<Place, long[]>> tiles) {
            this.tiles = tiles;
        }

        /** Moves to the next word and returns it, or 0 at the end. */
        public long next() {
            while (firstOfBlock < tiles.size()) {
                tile++;
                if (tile < tiles.size()
                        && place(tile).block() == place(firstOfBlock).block()) {
                    long word = tiles.get(tile).getValue()[lineInTile];
                    if (word != 0) {
                        return word;
                    }
                } else {
                    lineInTile = (lineInTile + 1) & 63;
                    firstOfBlock = lineInTile == 0 ? tile : firstOfBlock;
                    tile = firstOfBlock - 1;
                }
            }
            return 0;
        }

        public int band() {
            return place(tile).band();
        }

        public int line() {
            return 64 * place(tile).block() + lineInTile;
        }

        private Place place(int index) {
            return tiles.get(index).getKey();
        }
    }

    private long[] tile(int band, int block) {
        int slot = (band + 4 * block) & (recentPlaces.length - 1);
        Place place = recentPlaces[slot];
        if (place == null || place.band() != band || place.block() != block) {
            place = new Place(block, band);
            recentPlaces[slot] = place;
            recentTiles[slot] = tiles.computeIfAbsent(place, absent -> new long[64]);
        }
        return recentTiles[slot];
    }
}
