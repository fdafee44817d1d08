package org.sweepbench.checker.worker;

import java.time.Duration;
import java.util.List;
import org.sweepbench.board.Cell;

/**
 * What a {@link Worker} is asked.
 *
 * @param clicks one click, or several on a prepared field, of which the last counts
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record CallRequest(CallMode mode, Duration limit, boolean prepared, int[][] board, List<Cell> clicks) {}
