package org.sweepbench.playground;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.sweepbench.checker.Checker;
import org.sweepbench.checker.judging.CheckVerdict;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.playground.view.Link;
import org.sweepbench.playground.view.View;
import org.sweepbench.solutions.load.Signature;
import org.sweepbench.solutions.load.Solution;
import org.sweepbench.solutions.source.LoneFile;
import org.sweepbench.solutions.trace.Tracer;

/** A user's solution in the page. A browser cannot run it, so its clicks are traced here, and the page replays them. */
final class SolutionLane {
    /**
     * {@code SolutionData} in the page's {@code types.d.ts}.
     *
     * @param opened what the solution writes to reveal a zero
     * @param replays by {@link Link#ofClick}
     */
    record Data(String name, String verdict, String opened, List<Listing> files, Map<String, Replay> replays) {}

    private final String name;
    private final Path file;
    private final Tracer tracer;
    private final CheckVerdict verdict;
    private final boolean letters;
    private final List<String> fileNames = new ArrayList<>();
    private final Map<String, Replay> replays = new LinkedHashMap<>();

    /** Compiles and checks the file. */
    SolutionLane(String name, Path file, Checker checker) {
        this.name = name;
        this.file = file;
        Solution solution = checker.compiler().compile(file);
        BadInputException.require(
                solution.signature() != Signature.CONTENDER,
                file + ": keeps the board in a layout of its own, so its steps cannot be shown");
        tracer = new Tracer(solution);
        verdict = checker.judge(file, solution);
        letters = solution.signature() == Signature.UPDATE_BOARD;
        fileNames.add(String.valueOf(file.getFileName()));
    }

    String name() {
        return name;
    }

    /** Records the smallest board that the solution gets wrong, if it has one that fits the page. */
    Optional<View> recordFailure(View racing, Consumer<String> warnings) {
        if (verdict.kind() == CheckVerdict.Kind.UNFINISHED) {
            warnings.accept(file + ": " + verdict.summary());
        }
        if (!(verdict instanceof CheckVerdict.Fail fail)) {
            return Optional.empty();
        }
        if (!Playground.canShow(fail)) {
            warnings.accept(
                    name
                            + " is wrong, but only on a prepared field or a board that is too large for the page; sweepbench check shows it");
            return Optional.empty();
        }
        View view = new View(fail.board(), fail.click(), racing.lanes(), 0, View.ANY_SPEED, racing.quiz());
        replays.put(Link.ofClick(view), Replay.of(fail.trace(), fail.click(), letters, fileNames));
        return Optional.of(view);
    }

    void recordClick(View view) {
        replays.computeIfAbsent(
                Link.ofClick(view),
                key -> Replay.of(tracer.recordClick(view.field(), view.click()), view.click(), letters, fileNames));
    }

    Data data() throws IOException {
        List<Listing> files = new ArrayList<>();
        for (String fileName : fileNames) {
            Path source = file.resolveSibling(fileName);
            files.add(Listing.of(
                    fileName,
                    Files.isRegularFile(source)
                            ? LoneFile.read(source).text()
                            : "// This file is not beside the solution."));
        }
        return new Data(
                name,
                verdict instanceof CheckVerdict.Fail ? verdict.summary() : "",
                letters ? "B" : "-2",
                files,
                replays);
    }
}
