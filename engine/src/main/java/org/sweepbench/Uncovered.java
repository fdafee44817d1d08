package org.sweepbench;

import java.util.Set;
import org.sweepbench.board.Cell;

/**
 * What one click uncovered. Both sets are unmodifiable, list their cells in reading order, and take about a bit a cell.
 *
 * @param opened the zeros that the click revealed
 * @param border the numbers that touch those zeros, which a real game uncovers with them
 */
public record Uncovered(Set<Cell> opened, Set<Cell> border) {}
