package org.sweepbench.runner.forks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workload;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Task;
import org.sweepbench.runner.plan.Entrant;
import org.sweepbench.runner.turns.Assignment;
import org.sweepbench.runner.turns.BoardFiles;

/** Makes a run's boards once for all its forks, and hands them out in assignments. */
public final class RunBoards {
    // A larger board might not fit in this JVM, whose heap the user has not chosen.
    private static final long MOST_SAVED_CELLS = Runtime.getRuntime().maxMemory() / 32;
    private static final double SMALL_SHARE_OPENED = 0.01;
    private static final int CELLS_IF_OPENINGS_ARE_SMALL = 8 * Workloads.CELLS_PER_CALL;
    private static final int CELLS_IF_SLOW = 1 << 14;

    private final BoardFiles files;

    private final Map<Object, Double> shareOpened = new HashMap<>();

    public RunBoards(Path scratch, long seed) {
        files = new BoardFiles(scratch.toFile(), seed);
    }

    /** Saves a user's board for the forks, so that this JVM need not keep it, and gives the task of clicking it. */
    public Task add(String shape, Board board) throws IOException {
        Workload workload = Workloads.largestOpening(board.field());
        BadInputException.require(
                workload.opens() > 0, board.name() + ": has no hidden zero, so there is no opening to race on");
        Task task = new Task(Benchmark.LARGE_CLICK, shape, new Size(board.field().length, board.field()[0].length));
        save(task, List.of(workload));
        return task;
    }

    /** A contender's work on some tasks, whose boards are then ready. It may be one of the entrants. */
    public Assignment assign(String contender, List<Task> tasks, List<Entrant> entrants) throws IOException {
        Entrant entrant = entrants.stream()
                .filter(one -> one.label().equals(contender))
                .findAny()
                .orElse(null);
        Map<Task, Integer> batches = new LinkedHashMap<>();
        for (Task task : tasks) {
            save(task);
            batches.put(task, batch(task, entrant));
        }
        return new Assignment(contender, entrant, batches, files);
    }

    private void save(Task task) throws IOException {
        if (!task.isOnUserBoard()
                && !shareOpened.containsKey(task.board())
                && task.benchmark().descriptor().orElseThrow().takesBoards()
                && task.size().cells() <= MOST_SAVED_CELLS) {
            save(task, Workloads.largestOpenings(task.shape(), task.size(), files.seed()));
        }
    }

    private void save(Task task, List<Workload> workloads) throws IOException {
        files.save(task, workloads);
        double opened = workloads.stream().mapToLong(Workload::opens).average().orElseThrow();
        shareOpened.put(task.board(), opened / task.size().cells());
    }

    /** The operations in a timed call: enough for reading the clock not to matter, and few enough for a short turn. */
    private int batch(Task task, @Nullable Entrant entrant) {
        boolean opensLittle =
                task.is(Benchmark.LARGE_CLICK) && shareOpened.getOrDefault(task.board(), 1.0) < SMALL_SHARE_OPENED;
        int cells = entrant != null && entrant.slow()
                ? CELLS_IF_SLOW
                : opensLittle ? CELLS_IF_OPENINGS_ARE_SMALL : Workloads.CELLS_PER_CALL;
        return task.benchmark().descriptor().orElseThrow().batch(task.size(), cells);
    }
}
