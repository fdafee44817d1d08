package org.sweepbench.checker;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.sweepbench.board.Fields;
import org.sweepbench.checker.judging.CheckVerdict;
import org.sweepbench.checker.judging.StageRunner;
import org.sweepbench.checker.worker.Budget;
import org.sweepbench.checker.worker.CallMode;
import org.sweepbench.checker.worker.CallReply;
import org.sweepbench.checker.worker.CallRequest;
import org.sweepbench.checker.worker.SolutionUnderTest;
import org.sweepbench.checker.worker.WorkerProcess;
import org.sweepbench.platform.files.OutputFiles;
import org.sweepbench.platform.files.TempFolder;
import org.sweepbench.solutions.SolutionCompiler;
import org.sweepbench.solutions.load.Call;
import org.sweepbench.solutions.load.CallResult;
import org.sweepbench.solutions.load.LoadedSolution;
import org.sweepbench.solutions.load.Solution;
import org.sweepbench.solutions.load.SolutionLoader;

/** Judges solutions that a test gives as text. Each text is compiled once. */
final class Judging {
    private static final Path FOLDER = new TempFolder().path(); // deleted when the JVM ends
    private static final SolutionCompiler COMPILER = new SolutionCompiler(null, List.of(), false, FOLDER);
    private static final Map<String, Solution> COMPILED = new ConcurrentHashMap<>();
    private static final Duration TIME_FOR_A_HANG = Duration.ofMillis(150);

    private Judging() {}

    /** The usual times, but of the small boards little more than their core, and no board past this many cells. */
    static Budget upTo(int cells) {
        return new Budget(Budget.FULL.forACall(), Budget.FULL.forAStage(), 100, cells);
    }

    /** The same with only a few small boards, for a test of what happens on larger ones. */
    static Budget brieflyUpTo(int cells) {
        return new Budget(Budget.FULL.forACall(), Budget.FULL.forAStage(), 3, cells);
    }

    static Path write(String source) {
        Path file = FOLDER.resolve(UUID.randomUUID() + "/Solution.java");
        OutputFiles.write(file, source);
        return file;
    }

    /** As {@code check} does. */
    static CheckVerdict inAChildJvm(String source, Budget budget) {
        return new Checker(COMPILER, false, budget).judge(Path.of("Solution.java"), compile(source));
    }

    static CheckVerdict inThisJvm(String source, Budget budget) {
        return inThisJvm(source, budget, request -> Duration.ZERO);
    }

    /** Quicker, and with the solution's work given by the test and not by a clock. A call whose work is past its limit times out. */
    static CheckVerdict inThisJvm(String source, Budget budget, Function<CallRequest, Duration> workOf) {
        return judge(source, callsOf(source, workOf), budget);
    }

    /** The first call that hangs is made in a child JVM, with a short limit, and its reply stands for the later ones. */
    static CheckVerdict ofPlanted(Planted planted, Budget budget, Function<CallRequest, Duration> workOf) {
        if (planted.fault().equals("explosive")) {
            return inAChildJvm(planted.source(), budget); // its bytes are counted only in a JVM that starts no thread
        }
        Function<CallRequest, CallReply> calls = callsOf(planted.source(), workOf);
        CallReply[] hang = {null};
        return judge(
                planted.source(),
                request -> {
                    if (planted.hangsOn() == null || !planted.hangsOn().test(request)) {
                        return calls.apply(request);
                    }
                    if (hang[0] == null) {
                        try (WorkerProcess worker = new WorkerProcess(compile(planted.source()))) {
                            hang[0] = worker.apply(new CallRequest(
                                    request.mode(), TIME_FOR_A_HANG, false, request.board(), request.clicks()));
                        }
                    }
                    return hang[0];
                },
                budget);
    }

    static long cellsOf(CallRequest request) {
        return (long) request.board().length * request.board()[0].length;
    }

    private static CheckVerdict judge(String source, Function<CallRequest, CallReply> worker, Budget budget) {
        return StageRunner.judge("Solution.java", new SolutionUnderTest(compile(source), worker, budget), false);
    }

    private static Solution compile(String source) {
        return COMPILED.computeIfAbsent(source, key -> COMPILER.compile(write(source)));
    }

    /** A class without any keeps nothing between calls, so it need not be loaded, and compiled by the JIT, again and again. */
    private static boolean hasFields(Solution solution) {
        try (SolutionLoader loader = new SolutionLoader(solution.classPath())) {
            return loader.loadClass(solution.className()).getDeclaredFields().length > 0;
        } catch (IOException | ClassNotFoundException e) {
            throw new AssertionError(e);
        }
    }

    private static Function<CallRequest, CallReply> callsOf(String source, Function<CallRequest, Duration> workOf) {
        Solution solution = compile(source);
        boolean hasFields = hasFields(solution);
        LoadedSolution[] loaded = {null};
        return request -> {
            Duration work = workOf.apply(request);
            if (work.compareTo(request.limit()) > 0) {
                return new CallReply(
                        CallResult.without(CallResult.Kind.TIMED_OUT, "was still running"), request.limit());
            }
            try {
                if (loaded[0] == null || (hasFields && request.mode() == CallMode.FRESH)) {
                    loaded[0] = new LoadedSolution(solution);
                }
            } catch (IOException | ReflectiveOperationException e) {
                throw new AssertionError(e);
            }
            CallResult made = new Call(
                            solution.signature(), Fields.copy(request.board()), request.clicks(), request.prepared())
                    .makeOn(loaded[0]);
            return new CallReply(
                    new CallResult(
                            made.kind(), made.board(), made.count(), made.detail(), work.toNanos(), 0, made.bytes()),
                    work);
        };
    }
}
