package org.sweepbench.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.checker.Checker;
import org.sweepbench.checker.judging.CheckVerdict;
import org.sweepbench.checker.worker.Budget;
import org.sweepbench.marking.Batch;
import org.sweepbench.marking.intake.Intake;
import org.sweepbench.marking.intake.Submission;
import org.sweepbench.marking.marks.Gradescope;
import org.sweepbench.marking.marks.JunitXml;
import org.sweepbench.marking.marks.Mark;
import org.sweepbench.marking.marks.PathCutter;
import org.sweepbench.marking.marks.VerdictLines;
import org.sweepbench.platform.files.OutputFiles;
import org.sweepbench.platform.files.TempFolder;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;
import org.sweepbench.playground.Playground;
import org.sweepbench.runner.machine.Interruption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = {
            "Checks your own click or updateBoard, and explains a failure on the smallest board that shows it.",
            "A solution may use collections, strings, arithmetic, streams, threads, the clock and printing. Anything else is forbidden."
        },
        footer = {
            "%nExamples:",
            "  sweepbench check MySolution.java",
            "  sweepbench check Solution.java --method updateBoard2",
            "  sweepbench check submissions.zip --csv > marks.csv",
            "  sweepbench check submission/ --student ann --gradescope results.json"
        })
final class CheckCommand implements Callable<Integer> {

    private final Terminal terminal;
    private final Budget budget;
    private int printed;
    private CheckVerdict.Kind gravest = CheckVerdict.Kind.PASS;

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE_FOLDER_OR_ZIP",
            description = "Java files, or a class as a folder or as a zip from Moodle, Canvas or Blackboard.")
    private List<Path> inputs = new ArrayList<>();

    @Option(
            names = "--strict",
            description = "Give the verdict fail, and not a warning, for overflowing the stack on a large board.")
    private boolean strict;

    @Mixin
    private SolutionOptions solution;

    @Mixin
    private TrustOption trust;

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description = "Check this many files at a time. Default: the number of cores, up to 8.")
    private int jobs = Math.min(Runtime.getRuntime().availableProcessors(), 8);

    @Option(names = "--json", description = "Print a JSON object for each solution, one to a line.")
    private boolean json;

    @Option(names = "--csv", description = "Print a CSV row for each solution.")
    private boolean csv;

    @Option(names = "--student", paramLabel = "NAME", description = "Take all the input as this one student's work.")
    private @Nullable String student;

    @Option(
            names = "--gradescope",
            paramLabel = "FILE",
            description = "Also write one student's results for Gradescope.")
    private @Nullable Path gradescopeFile;

    @Option(names = "--junit-xml", paramLabel = "FILE", description = "Also write the results as JUnit XML.")
    private @Nullable Path junitFile;

    CheckCommand(Terminal terminal, Budget budget) {
        this.budget = budget;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<Path> outputs = outputs();
        solution.checkOutputs(outputs, inputs.stream());
        // However this run ends, no earlier run's marks may be taken for its own.
        outputs.forEach(OutputFiles::empty);
        try {
            BadInputException.require(jobs >= 1, "--jobs must be at least 1");
            BadInputException.require(!(json && csv), "choose one of --json and --csv");
            BadInputException.require(
                    outputs.stream()
                                    .map(file -> file.toAbsolutePath().normalize())
                                    .distinct()
                                    .count()
                            == outputs.size(),
                    "--gradescope and --junit-xml name one file");
            return check(Intake.of(
                    inputs, student, solution.method, note -> terminal.err().println(Text.oneLine(note))));
        } finally {
            outputs.forEach(OutputFiles::deleteIfEmpty);
        }
    }

    private List<Path> outputs() {
        return Stream.of(gradescopeFile, junitFile).filter(Objects::nonNull).toList();
    }

    private int check(List<Submission> submissions) throws InterruptedException {
        long students = submissions.stream().map(Submission::owner).distinct().count();
        BadInputException.require(
                gradescopeFile == null || students == 1,
                "Gradescope's file is for one student, and this looks like the work of " + students
                        + "; if it is one student's, say --student NAME");
        int nameWidth = submissions.stream()
                .mapToInt(submission -> submission.path().length())
                .max()
                .orElse(1);
        boolean inFull = inputs.size() == 1 && students == 1 && !Files.isDirectory(inputs.get(0));
        PathCutter paths = new PathCutter(solution.withClassPath(inputs.stream()));
        Gradescope gradescope = new Gradescope(paths, solution.method);
        JunitXml junit = new JunitXml(paths);
        boolean finished = checkUnlessInterrupted(submissions, mark -> {
            print(mark, inFull, nameWidth);
            if (gradescopeFile != null) {
                gradescope.add(mark);
            }
            junit.add(mark);
            gravest = Collections.max(List.of(gravest, mark.verdict().kind()));
        });
        if (!finished) {
            return Sweepbench.FAILED;
        }
        if (gradescopeFile != null) {
            Path file = gradescopeFile;
            gradescope.json().ifPresent(results -> OutputFiles.write(file, results));
        }
        if (junitFile != null) {
            OutputFiles.write(junitFile, junit::writeTo);
        }
        return gravest.status;
    }

    /** Ctrl-C kills the solutions' JVMs, so no verdict that comes after it is passed on. */
    private boolean checkUnlessInterrupted(List<Submission> submissions, Consumer<Mark> marks)
            throws InterruptedException {
        try (Interruption interruption = new Interruption()) {
            try (TempFolder classes = new TempFolder()) {
                Checker checker = new Checker(solution.compiler(trust.given, classes.path()), strict, budget);
                Batch.check(submissions, checker, jobs, mark -> {
                    if (mark.verdict().score().isEmpty() ? interruption.isComing() : interruption.happened()) {
                        throw new CancellationException();
                    }
                    marks.accept(mark);
                });
                return true;
            } catch (CancellationException e) {
                outputs().forEach(OutputFiles::deleteIfEmpty); // the JVM ends as soon as the interruption is closed
                terminal.error("interrupted after " + Text.count(printed, "solution") + "; the rest have no mark");
                return false;
            }
        }
    }

    private void print(Mark mark, boolean inFull, int nameWidth) {
        CheckVerdict verdict = mark.verdict();
        boolean first = printed++ == 0;
        if (json) {
            terminal.out().print(VerdictLines.json(mark));
        } else if (csv) {
            terminal.out().print((first ? VerdictLines.CSV_HEADER : "") + VerdictLines.csv(mark));
        } else if (!inFull) {
            terminal.out().print(VerdictLines.text(mark, nameWidth));
        } else if (verdict instanceof CheckVerdict.NotJudged) {
            terminal.error(verdict.explanation());
        } else {
            terminal.out().print((first ? "" : "\n") + verdict.explanation());
            // The playground takes a file as it lies on disk: not one of its versions, and not one in a zip.
            if (verdict instanceof CheckVerdict.Fail fail
                    && fail.file().equals(inputs.get(0).toString())
                    && Playground.canShow(fail)) {
                terminal.out()
                        .print("\nTo watch it go wrong, step by step:\n\n  "
                                + solution.playgroundCommand(fail.file(), trust.given) + "\n");
            }
        }
        terminal.out().flush();
    }
}
