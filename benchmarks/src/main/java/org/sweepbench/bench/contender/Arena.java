package org.sweepbench.bench.contender;

/** One board in a contender's own form. Only {@link #restore}, {@link #reveal} and {@link #isRevealed} must be written. */
public interface Arena {
    /** Hides again what was revealed, and keeps what {@link #prepare} made. It must not allocate. */
    void restore();

    /** One click, which is what is timed. Returns how many cells it revealed, unless {@link #revealedCount} is overridden. */
    long reveal(int row, int col);

    /** The work that many clicks can share. */
    default void prepare() {}

    /** One click after {@link #prepare}. */
    default long revealPrepared(int row, int col) {
        return reveal(row, col);
    }

    /** The cells revealed since {@link #restore}. A contender that does not count as it goes looks now, untimed. */
    default long revealedCount(long sumOfClicks) {
        return sumOfClicks;
    }

    /** Whether a click has revealed this cell since {@link #restore}. It is asked only in checks, so it may be slow. */
    boolean isRevealed(int row, int col);

    /**
     * An arena that is loaded with its board and nothing else, so a click's peak memory leaves out what loading took. In any other,
     * nothing tells the board from a buffer, so both count.
     */
    interface BoardOnly extends Arena {}
}
