package org.sweepbench.runner;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.bench.workload.Size;
import org.sweepbench.bench.workload.Workloads;
import org.sweepbench.board.Shape;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.platform.message.RunFailedException;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Task;
import org.sweepbench.results.stats.DuelScore;
import org.sweepbench.runner.forks.Effort;
import org.sweepbench.runner.forks.Job;
import org.sweepbench.runner.forks.Outcome;
import org.sweepbench.runner.forks.RoundRunner;
import org.sweepbench.runner.forks.RunBoards;
import org.sweepbench.runner.machine.Interruption;
import org.sweepbench.runner.machine.Jvm;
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

    /** What a side is called: by its name alone, and with all that sets it apart. */
    public record Name(String label, String description) {}

    /** How a duel ended. */
    public record Result(Name a, Name b, DuelScore score) {}

    public Duel {
        Stream.ofNullable(size).forEach(Limits::checkSize);
        if (board != null) {
            Limits.checkBoardIsAlone(shape != null || size != null);
        }
    }

    /**
     * Adds rounds to an empty score, and shows it after each. The result goes to {@code end}, also after Ctrl-C, before
     * the JVM ends.
     */
    public DuelScore run(DuelScore empty, Progress progress, Consumer<DuelScore> eachRound, Consumer<Result> end)
            throws IOException {
        Instant finishBy = Instant.now().plus(maxTime);
        try (Venue venue = new Venue(1)) {
            RunBoards boards = venue.boards();
            Task own = board == null ? null : boards.add(Task.USER_BOARD, board);
            Jvm jvmOfA = a.jvm(jvmArgs, venue.scratch());
            Jvm jvmOfB = b.jvm(jvmArgs, venue.scratch());
            List<Path> files = Stream.of(a, b)
                    .flatMap(side -> side.solutionFile().stream())
                    .distinct()
                    .toList();
            List<Entrant> entrants = Entrants.admit(files, trusted, venue.scratch(), progress);
            Function<Side, String> label = side -> side.solutionFile()
                    .map(file -> entrants.get(files.indexOf(file)).label())
                    .orElse(side.name());
            Task task = own == null ? generatedTask(entrants) : own;

            Name nameOfA = new Name(label.apply(a), a.describe(label.apply(a)));
            Name nameOfB = new Name(label.apply(b), b.describe(label.apply(b)));
            progress.say("A is " + nameOfA.description() + ", and B is " + nameOfB.description() + ", on " + task);
            try (Interruption interruption = new Interruption()) {

                RoundRunner runner = new RoundRunner(boards, new Effort(null), interruption);
                List<Job> jobs = List.of(
                        Job.of(nameOfA.label(), List.of(task), jvmOfA, entrants),
                        Job.of(nameOfB.label(), List.of(task), jvmOfB, entrants));
                DuelScore score = fight(runner, jobs, empty, finishBy, eachRound);
                if (score.ratios().size() < ROUNDS_FOR_AN_INTERVAL) {
                    throw new RunFailedException("interrupted before there was an interval");
                }
                end.accept(new Result(nameOfA, nameOfB, score));
                return score;
            }
        }
    }

    private static DuelScore fight(
            RoundRunner runner, List<Job> jobs, DuelScore empty, Instant finishBy, Consumer<DuelScore> eachRound)
            throws IOException {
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
        if (outcome instanceof Outcome.Failed failed) {
            throw new RunFailedException(failed.of() + " failed: " + failed.cause());
        }
        return ((Outcome.Measured) outcome).result().nanos();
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
