/** Minesweeper fields, and the ways to reveal an opening in them. Start at {@link org.sweepbench.Minesweeper}. */
module org.sweepbench {
    requires static org.jspecify;

    exports org.sweepbench;
    exports org.sweepbench.board;
    exports org.sweepbench.strategy;
}
