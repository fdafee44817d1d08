package org.sweepbench.playground.trace;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.IntStream;

/**
 * The cells that a recursion's open calls have yet to read. {@code Counters} charges a call for all its neighbours as it
 * starts, which is right once it has returned. Until then it has read them only as far as the one that it recursed on.
 */
final class UnreadNeighbours {
    /** {@code unreadAbove} is what the calls that led to this one have yet to read. */
    private record OpenCall(int row, int col, int unreadAbove) {}

    private final Patch.Maker board;
    private final Deque<OpenCall> open = new ArrayDeque<>();
    private int total;

    UnreadNeighbours(Patch.Maker board) {
        this.board = board;
    }

    int total() {
        return total;
    }

    void callEntered(int row, int col) {
        OpenCall caller = open.peek();
        int above = caller == null
                ? 0
                : caller.unreadAbove + neighboursFrom(3 * (row - caller.row + 1) + col - caller.col + 2, caller);
        OpenCall call = new OpenCall(row, col, above);
        open.push(call);
        total = above + neighboursFrom(0, call);
    }

    void callReturned() {
        total = open.isEmpty() ? 0 : open.pop().unreadAbove;
    }

    /** The nine places of a call's 3×3 block are read in reading order, but for the middle and those off the field. */
    private int neighboursFrom(int firstPlace, OpenCall call) {
        return (int) IntStream.range(firstPlace, 9)
                .filter(place -> place != 4 && board.holds(call.row + place / 3 - 1, call.col + place % 3 - 1))
                .count();
    }
}
