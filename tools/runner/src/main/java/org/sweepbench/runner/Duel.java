package org.sweepbench.runner;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.board.Shape;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.platform.files.TempFolder;
import org.sweepbench.platform.message.RunFailedException;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.RunLog;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.DuelScore;
import org.sweepbench.runner.forks.Job;
import org.sweepbench.runner.forks.Outcome;
import org.sweepbench.runner.forks.RoundRunner;
import org.sweepbench.runner.forks.RunBoards;
import org.sweepbench.runner.machine.Interruption;
import org.sweepbench.runner.machine.Jvm;
import org.sweepbench.runner.machine.MachineLock;
import org.sweepbench.runner.plan.Entrant;
import org.sweepbench.runner.plan.Limits;

/**
 * Races two sides, round after round, until their ratio is known well enough or the time is up.
 *
 * @param jvmArgs flags for both sides
 * @param trusted whether a solution may call anything
 */
public record Duel(
        Side a,
        Side b,
        List<String> jvmArgs,
        @Nullable Shape shape,
        @Nullable Size size,
        @Nullable Board board,
        boolean trusted,
        Duration maxTime) {
    private static final String USUAL_SHAPE = "scattered";
    private static final int USUAL_SIDE = Integer.parseInt(Workloads.USUAL_SIDE);
    private static final int ROUNDS_FOR_AN_INTERVAL = 2;

    public Duel {
        Stream.ofNullable(size).forEach(Limits::checkSize);
        if (board != null) {
            Limits.checkBoardIsAlone(shape != null || size != null);
        }
    }

    /** What a side is called: its contender's name, or its solution's label. */
    public String label(Side side) {
        UserSolutions solutions = solutions();
        return side.solutionFile()
                .map(file -> solutions.labels().get(solutions.files().indexOf(file)))
                .orElse(side.name());
    }

    /** Its label, with all that sets it apart. */
    public String describe(Side side) {
        return label(side) + side.ownSettings();
    }

    /**
     * Adds rounds to an empty score, and shows it after each. The last goes to {@code end}, also after Ctrl-C, before
     * the JVM ends.
     */
    @SuppressWarnings("try") // the lock is only held
    public DuelScore run(DuelScore empty, Progress progress, Consumer<DuelScore> eachRound, Consumer<DuelScore> end)
            throws IOException {
        Instant finishBy = Instant.now().plus(maxTime);
        try (TempFolder scratch = new TempFolder();
                MachineLock lock = new MachineLock()) {
            List<Job> jobs = prepare(scratch.path(), progress);
            try (Interruption interruption = new Interruption()) {
                DuelScore score = fight(new RoundRunner(interruption), jobs, empty, finishBy, eachRound);
                if (score.ratios().size() < ROUNDS_FOR_AN_INTERVAL) {
                    throw new RunFailedException("interrupted before there was an interval");
                }
                end.accept(score);
                return score;
            }
        }
    }

    /** The jobs of A and of B. */
    private List<Job> prepare(Path scratch, Progress progress) throws IOException {
        RunBoards boards = new RunBoards(scratch, 1);
        Task own = board == null ? null : boards.add(Task.USER_BOARD, board);
        Jvm jvmOfA = a.jvm(jvmArgs, scratch);
        Jvm jvmOfB = b.jvm(jvmArgs, scratch);
        List<Entrant> entrants = solutions().admit(scratch, progress);
        Task task = own == null ? generatedTask(entrants) : own;
        progress.say("A is " + describe(a) + ", and B is " + describe(b) + ", on " + task);
        return List.of(
                Job.of(boards.assign(label(a), List.of(task), entrants), jvmOfA, null),
                Job.of(boards.assign(label(b), List.of(task), entrants), jvmOfB, null));
    }

    private UserSolutions solutions() {
        List<Path> files = Stream.of(a, b)
                .flatMap(side -> side.solutionFile().stream())
                .distinct()
                .toList();
        return new UserSolutions(files, 0, trusted);
    }

    private static DuelScore fight(
            RoundRunner runner, List<Job> jobs, DuelScore empty, Instant finishBy, Consumer<DuelScore> eachRound) {
        DuelScore score = empty;
        Duration longest = Duration.ZERO;
        for (int n = 1;
                n <= ROUNDS_FOR_AN_INTERVAL
                        || (!score.isSettled() && Instant.now().plus(longest).isBefore(finishBy));
                n++) {
            Instant started = Instant.now();
            List<Outcome> outcomes = runner.run(jobs, n);
            if (outcomes.isEmpty()) {
                break;
            }
            double[] nanos = outcomes.stream().mapToDouble(Duel::nanosOf).toArray();
            score = score.plus(nanos[1] / nanos[0]);
            eachRound.accept(score);
            longest = Collections.max(List.of(longest, Duration.between(started, Instant.now())));
        }
        return score;
    }

    private static double nanosOf(Outcome outcome) {
        if (!outcome.failures().isEmpty()) {
            RunLog.Failure failure = outcome.failures().get(0);
            throw new RunFailedException(failure.of() + " failed: " + failure.cause());
        }
        return outcome.measured().values().iterator().next().nanos();
    }

    /** Unless the user chose the size, it is one that the solutions are known to survive. */
    private Task generatedTask(List<Entrant> entrants) {
        int side = entrants.stream()
                .filter(entrant -> !entrant.survives(new Size(USUAL_SIDE, USUAL_SIDE)))
                .mapToInt(Entrant::safeSide)
                .reduce(USUAL_SIDE, Math::min);
        return new Task(
                Benchmark.LARGE_CLICK,
                shape == null ? USUAL_SHAPE : shape.name(),
                size == null ? new Size(side, side) : size);
    }
}
