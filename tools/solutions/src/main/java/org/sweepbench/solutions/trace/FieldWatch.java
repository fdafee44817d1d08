package org.sweepbench.solutions.trace;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts the reads and writes of one field. Its rows are known by identity, so a solution's own arrays are never taken for them. */
public final class FieldWatch {
    final OpenCalls calls = new OpenCalls();

    private final Object[] rows; // each an int[] or a char[]
    private final IdentityHashMap<Object, Integer> rowNumbers = new IdentityHashMap<>();
    private final int[][] seen; // what the field holds, going by the writes that were seen
    private final int mostRecorded;
    private final Runnable onFull;
    private final List<Access> accesses = new ArrayList<>();
    private long reads;
    private long writes;
    private long copied;
    private @Nullable Site lostSight;

    /**
     * Starts to watch a field.
     *
     * @param mostRecorded how many accesses to keep, or 0 to count them only
     * @param onFull runs when there is one more than that; nothing is counted from then on
     */
    public FieldWatch(Object[] field, int mostRecorded, Runnable onFull) {
        rows = field.clone();
        seen = Stream.of(rows).map(FieldWatch::cellsOf).toArray(int[][]::new);
        for (Object row : rows) {
            rowNumbers.put(row, rowNumbers.size());
        }
        this.mostRecorded = mostRecorded;
        this.onFull = onFull;
    }

    /** The work so far. {@code result} is the board that the solution returned, or null if it has not. */
    public synchronized FieldWork work(int @Nullable [][] result) {
        String unseen = whatWasNotSeen(result);
        boolean copiedAll =
                copied >= Stream.of(seen).mapToLong(row -> row.length).sum();
        String note = unseen.isEmpty() && copiedAll
                ? "copies the whole field, and what it does to the copy is not counted"
                : unseen;
        return new FieldWork(reads, writes, calls.deepestRecursion(), unseen.isEmpty(), note, List.copyOf(accesses));
    }

    boolean isRow(@Nullable Object array) {
        return rowNumbers.containsKey(array);
    }

    void read(@Nullable Object array, int from, int end, Site site) {
        Integer row = rowNumbers.get(array);
        if (row != null) {
            note(false, row, from, end, site);
        }
    }

    void wrote(@Nullable Object array, int from, int end, Site site) {
        Integer row = rowNumbers.get(array);
        if (row != null) {
            note(true, row, from, end, site);
        }
    }

    synchronized void copiedOut(@Nullable Object array, int from, int end, Site site) {
        copied += isRow(array) ? end - from : 0;
        read(array, from, end, site);
    }

    synchronized void lostSightIn(Site site) {
        lostSight = site;
    }

    static int cellOf(Object row, int col) {
        return row instanceof int[] cells ? cells[col] : ((char[]) row)[col];
    }

    private synchronized void note(boolean write, int row, int from, int end, Site site) {
        for (int col = from; col < end; col++) {
            if (mostRecorded > 0) {
                if (accesses.size() == mostRecorded) {
                    onFull.run();
                    return;
                }
                accesses.add(new Access(write, row, col, cellOf(rows[row], col), site, calls.depth()));
            }
            if (write) {
                seen[row][col] = cellOf(rows[row], col);
                writes++;
            } else {
                reads++;
            }
        }
    }

    private String whatWasNotSeen(int @Nullable [][] result) {
        if (lostSight != null) {
            return "uses " + lostSight.libraryCall() + " at " + lostSight.file() + ":" + lostSight.line()
                    + ", whose reads and writes cannot be followed";
        }
        if (result == null) {
            return "";
        }
        if (IntStream.range(0, rows.length).anyMatch(row -> !Arrays.equals(cellsOf(rows[row]), seen[row]))) {
            return "changes the field in code that cannot be followed";
        }
        return Arrays.deepEquals(result, seen)
                ? ""
                : "works on a copy of the field, whose reads and writes are not counted";
    }

    private static int[] cellsOf(Object row) {
        return IntStream.range(0, Array.getLength(row))
                .map(col -> cellOf(row, col))
                .toArray();
    }
}
