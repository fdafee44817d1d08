package org.sweepbench.checker;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.sweepbench.board.Fields;
import org.sweepbench.checker.judging.CheckVerdict;
import org.sweepbench.checker.judging.StageRunner;
import org.sweepbench.checker.worker.CallMode;
import org.sweepbench.checker.worker.CallReply;
import org.sweepbench.checker.worker.CallRequest;
import org.sweepbench.checker.worker.SolutionUnderTest;
import org.sweepbench.platform.files.OutputFiles;
import org.sweepbench.solutions.SolutionCompiler;
import org.sweepbench.solutions.load.Call;
import org.sweepbench.solutions.load.CallResult;
import org.sweepbench.solutions.load.LoadedSolution;
import org.sweepbench.solutions.load.Solution;

/** Judges solutions that a test gives as text. */
record Judging(Path folder) {
    Solution compile(String source) {
        return new SolutionCompiler(null, List.of(), false, folder).compile(write(source));
    }

    Path write(String source) {
        Path file = folder.resolve(UUID.randomUUID() + "/Solution.java");
        OutputFiles.write(file, source);
        return file;
    }

    CheckVerdict judge(Planted planted) {
        return planted.needsItsOwnJvm()
                ? inAChildJvm(planted.source(), false)
                : inThisJvm(compile(planted.source()), request -> Duration.ZERO);
    }

    /** As {@code check} does. */
    CheckVerdict inAChildJvm(String source, boolean strict) {
        return new Checker(new SolutionCompiler(null, List.of(), false, folder), strict)
                .judge(Path.of("Solution.java"), compile(source));
    }

    /** Quicker, and with the solution's work given by the test and not by a clock. A call whose work is past its limit times out. */
    static CheckVerdict inThisJvm(Solution solution, Function<CallRequest, Duration> workOf) {
        LoadedSolution[] loaded = {null};
        Function<CallRequest, CallReply> worker = request -> {
            Duration work = workOf.apply(request);
            if (work.compareTo(request.limit()) > 0) {
                return new CallReply(
                        CallResult.without(CallResult.Kind.TIMED_OUT, "was still running"), request.limit());
            }
            try {
                if (loaded[0] == null || request.mode() == CallMode.FRESH) {
                    loaded[0] = new LoadedSolution(solution);
                }
            } catch (IOException | ReflectiveOperationException e) {
                throw new AssertionError(e);
            }
            return new CallReply(
                    new Call(solution.signature(), Fields.copy(request.board()), request.clicks(), request.prepared())
                            .makeOn(loaded[0]),
                    work);
        };
        return StageRunner.judge("Solution.java", new SolutionUnderTest(solution, worker), false);
    }
}
