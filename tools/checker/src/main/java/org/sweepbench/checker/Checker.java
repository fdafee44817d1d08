package org.sweepbench.checker;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;
import org.sweepbench.checker.judging.Cost;
import org.sweepbench.checker.judging.Scorecard;
import org.sweepbench.checker.judging.StageRunner;
import org.sweepbench.checker.judging.Verdict;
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
    private final ReadWriteLock machine = new ReentrantReadWriteLock(true);

    /** If it is {@code strict}, overflowing the stack on a large board is a failure. */
    public Checker(SolutionCompiler compiler, boolean strict) {
        this.compiler = compiler;
        this.strict = strict;
    }

    public SolutionCompiler compiler() {
        return compiler;
    }

    /** A verdict for each solution, with its cost if it is right. Classes with different names may each have one. */
    public List<Verdict> check(Version version, Compilation.Helpers helpers) {
        return withASecondTry(version.name(), () -> {
            Map<String, Solution> solutions = compiler.compile(version, helpers);
            List<Verdict> verdicts = new ArrayList<>();
            solutions.forEach((method, solution) -> {
                Verdict verdict = judge(version.name() + (solutions.size() > 1 ? ":" + method : ""), solution);
                verdicts.add(
                        verdict instanceof Verdict.Pass pass
                                ? pass.with(Cost.of(solution, pass.stages()).orElse(null))
                                : verdict);
            });
            return verdicts;
        });
    }

    /** A pass or a failure. Otherwise it throws a {@link BadInputException} or a {@link RunFailedException} that names the file. */
    public Verdict judge(Path file, Solution solution) {
        Verdict verdict = withASecondTry(file.toString(), () -> List.of(judge(file.toString(), solution)))
                .get(0);
        if (verdict instanceof Verdict.Unmarked) {
            throw new RunFailedException(verdict.explanation().strip());
        }
        BadInputException.require(
                !(verdict instanceof Verdict.Refused), verdict.explanation().strip());
        return verdict;
    }

    private Verdict judge(String name, Solution solution) {
        try (WorkerProcess worker = new WorkerProcess(solution)) {
            return StageRunner.judge(name, new SolutionUnderTest(solution, worker), strict);
        } catch (BadInputException e) {
            return new Verdict.Refused(name, String.valueOf(e.getMessage()));
        }
    }

    private List<Verdict> withASecondTry(String name, Supplier<List<Verdict>> check) {
        List<Verdict> first = attempt(name, check, machine.readLock());
        if (first.stream().noneMatch(Verdict.Unmarked.class::isInstance)) {
            return first;
        }
        List<Verdict> second = attempt(name, check, machine.writeLock());
        return second.stream().anyMatch(Verdict.Unmarked.class::isInstance) && progressOf(first) > progressOf(second)
                ? first
                : second;
    }

    /** Only bad input is the student's doing. Anything else that is thrown is the machine's, or this tool's. */
    private static List<Verdict> attempt(String name, Supplier<List<Verdict>> check, Lock turn) {
        turn.lock();
        try {
            return check.get();
        } catch (BadInputException e) {
            return List.of(new Verdict.Refused(name, String.valueOf(e.getMessage())));
        } catch (RuntimeException | VirtualMachineError e) {
            String cause =
                    e instanceof RunFailedException ? String.valueOf(e.getMessage()) : "the checker itself threw " + e;
            return List.of(new Verdict.Unmarked(name, cause, new Scorecard()));
        } finally {
            turn.unlock();
        }
    }

    private static double progressOf(List<Verdict> verdicts) {
        return verdicts.stream()
                .mapToDouble(verdict -> verdict.stages().score())
                .sum();
    }
}
