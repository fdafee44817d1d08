package org.sweepbench.bench.workload;

import java.util.List;
import org.sweepbench.board.Cell;

/**
 * A board, which nothing may change, and the clicks to make on it.
 *
 * @param opens how many cells the clicks open in all
 */
@SuppressWarnings("ArrayRecordComponent") // a field is an int[][] throughout, and workloads are never compared
public record Workload(int[][] field, List<Cell> clicks, long opens) {}
