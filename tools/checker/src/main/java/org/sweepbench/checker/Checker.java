package org.sweepbench.checker;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;
import org.sweepbench.checker.judging.CheckVerdict;
import org.sweepbench.checker.judging.CheckVerdict.Kind;
import org.sweepbench.checker.judging.Cost;
import org.sweepbench.checker.judging.Scorecard;
import org.sweepbench.checker.judging.StageRunner;
import org.sweepbench.checker.worker.Budget;
import org.sweepbench.checker.worker.SolutionUnderTest;
import org.sweepbench.checker.worker.WorkerProcess;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.RunFailedException;
import org.sweepbench.solutions.SolutionCompiler;
import org.sweepbench.solutions.load.Solution;
import org.sweepbench.solutions.source.Compilation;
import org.sweepbench.solutions.source.Version;

/** Compiles solutions and judges them. Threads may share one. A check that the machine cannot finish is made again, alone. */
public final class Checker {
    private final SolutionCompiler compiler;
    private final boolean strict;
    private final Budget budget;
    private final ReadWriteLock machine = new ReentrantReadWriteLock(true);

    /** If it is {@code strict}, overflowing the stack on a large board is a failure. */
    public Checker(SolutionCompiler compiler, boolean strict, Budget budget) {
        this.compiler = compiler;
        this.budget = budget;
        this.strict = strict;
    }

    public SolutionCompiler compiler() {
        return compiler;
    }

    /** A verdict for each solution, with its cost if it is right. Classes with different names may each have one. */
    public List<CheckVerdict> check(Version version, Compilation.Helpers helpers) {
        return withASecondTry(version.name(), () -> {
            Map<String, Solution> solutions = compiler.compile(version, helpers);
            List<CheckVerdict> verdicts = new ArrayList<>();
            solutions.forEach((method, solution) -> {
                CheckVerdict verdict = judge(version.name() + (solutions.size() > 1 ? ":" + method : ""), solution);
                verdicts.add(
                        verdict instanceof CheckVerdict.NeverWrong right
                                ? right.with(Cost.of(solution, right.stages(), budget))
                                : verdict);
            });
            return verdicts;
        });
    }

    /** If it cannot be judged, this throws a {@link BadInputException} or a {@link RunFailedException} that names the file. */
    public CheckVerdict judge(Path file, Solution solution) {
        CheckVerdict verdict = withASecondTry(file.toString(), () -> List.of(judge(file.toString(), solution)))
                .get(0);
        if (verdict.kind() == Kind.UNMARKED) {
            throw new RunFailedException(verdict.explanation());
        }
        BadInputException.require(verdict.kind() != Kind.REFUSED, verdict.explanation());
        return verdict;
    }

    private CheckVerdict judge(String name, Solution solution) {
        try (WorkerProcess worker = new WorkerProcess(solution)) {
            return StageRunner.judge(name, new SolutionUnderTest(solution, worker, budget), strict);
        }
    }

    private List<CheckVerdict> withASecondTry(String name, Supplier<List<CheckVerdict>> check) {
        List<CheckVerdict> first = attempt(name, check, machine.readLock());
        if (!lacksAMark(first)) {
            return first;
        }
        List<CheckVerdict> second = attempt(name, check, machine.writeLock());
        return lacksAMark(second) && progressOf(first) > progressOf(second) ? first : second;
    }

    /** Only bad input is the student's doing. Anything else that is thrown is the machine's, or this tool's. */
    private static List<CheckVerdict> attempt(String name, Supplier<List<CheckVerdict>> check, Lock turn) {
        turn.lock();
        try {
            return check.get();
        } catch (BadInputException e) {
            return List.of(CheckVerdict.refused(name, String.valueOf(e.getMessage())));
        } catch (RuntimeException | VirtualMachineError e) {
            String cause =
                    e instanceof RunFailedException ? String.valueOf(e.getMessage()) : "the checker itself threw " + e;
            return List.of(CheckVerdict.unmarked(name, cause, new Scorecard()));
        } finally {
            turn.unlock();
        }
    }

    private static boolean lacksAMark(List<CheckVerdict> verdicts) {
        return verdicts.stream().anyMatch(verdict -> verdict.kind() == Kind.UNMARKED);
    }

    private static double progressOf(List<CheckVerdict> verdicts) {
        return verdicts.stream()
                .mapToDouble(verdict -> verdict.stages().score())
                .sum();
    }
}
