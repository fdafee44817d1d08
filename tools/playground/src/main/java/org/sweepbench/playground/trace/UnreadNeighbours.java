package org.sweepbench.playground.trace;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * The cells that a recursion's open calls have yet to read. {@code Counters} charges a call for all its neighbours as it
 * starts, which is right once it has returned. Until then it has read them only as far as the one that it recursed on.
 */
final class UnreadNeighbours {
    private static final class OpenCall {
        final int row;
        final int col;
        int unread;

        OpenCall(int row, int col) {
            this.row = row;
            this.col = col;
        }
    }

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
        if (caller != null) {
            readUpTo(caller, 3 * (row - caller.row + 1) + col - caller.col + 2);
        }
        OpenCall call = new OpenCall(row, col);
        open.push(call);
        readUpTo(call, 0);
    }

    void callReturned() {
        OpenCall call = open.poll();
        total -= call == null ? 0 : call.unread;
    }

    /** The block's nine places are read in reading order, but for the middle and those off the field. */
    private void readUpTo(OpenCall call, int firstUnread) {
        total -= call.unread;
        call.unread = 0;
        for (int place = firstUnread; place < 9; place++) {
            call.unread += place != 4 && board.holds(call.row + place / 3 - 1, call.col + place % 3 - 1) ? 1 : 0;
        }
        total += call.unread;
    }
}
