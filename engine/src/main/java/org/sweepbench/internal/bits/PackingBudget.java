package org.sweepbench.internal.bits;

/**
 * Decides how much of a field is worth packing into bits, from what the click has revealed so far.
 *
 * <p>Packing a whole {@link Chunk} costs several times less for each cell than packing one tile. So a fill <em>reads
 * ahead</em>, as a file system does, while it uses enough of what it packs. And since a tile costs the same however few of
 * its cells are in the opening, tiles stop paying on a lone corridor. Both limits keep the cost of packing, for each cell
 * revealed, below what a plain search would spend on that cell.
 */
public final class PackingBudget {
    private static final int TILES_BEFORE_READ_AHEAD = 4;
    private static final int PACKED_PER_VISITED_TILE = 8;
    private static final int PACKED_PER_REVEALED_CELL = 64;
    private static final int VISITED_PER_REVEALED_CELL = 32;

    private final int cols;
    private final int cellsPerTile;
    private long revealed;
    private long visitedTiles;
    private long packedTiles;

    public PackingBudget(int[][] field) {
        cols = field[0].length;
        cellsPerTile = Math.min(64, field.length) * Math.min(64, cols);
    }

    public void addRevealed(long cells) {
        revealed += cells;
    }

    /** Whether the cells revealed so far pay for the tiles that the fill has visited, and for so many more. */
    public boolean covers(long moreTiles) {
        return (visitedTiles + moreTiles) * cellsPerTile <= VISITED_PER_REVEALED_CELL * revealed;
    }

    void addVisitedTile() {
        visitedTiles++;
    }

    void addPackedTiles(int tiles) {
        packedTiles += tiles;
    }

    /** The wider the field, the larger the opening must be, because a {@link BandPacker} takes 8 bytes a column. */
    boolean allowsReadAhead() {
        return visitedTiles > TILES_BEFORE_READ_AHEAD + cols / 2048
                && packedTiles < PACKED_PER_VISITED_TILE * visitedTiles
                && packedTiles * cellsPerTile < PACKED_PER_REVEALED_CELL * revealed;
    }
}
