package org.sweepbench.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.sweepbench.boards.message.BadInputException;
import org.sweepbench.boards.message.Text;
import org.sweepbench.checker.Batch;
import org.sweepbench.checker.Verdict;
import org.sweepbench.checker.VerdictLines;
import org.sweepbench.playground.Playground;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = {
            "Checks your own click or updateBoard, and explains a failure on the smallest board that shows it.",
            "The solution runs in a child JVM with limits on time and heap. That is no security sandbox: check only code that you would run."
        },
        footer = {
            "%nExamples:",
            "  sweepbench check MySolution.java",
            "  sweepbench check Solution.java --method updateBoard2",
            "  sweepbench check submissions/ --jobs 4 --csv > marks.csv"
        })
final class CheckCommand implements Callable<Integer> {

    private final Terminal terminal;
    private int printed;

    @Parameters(arity = "1..*", paramLabel = "FILE_OR_FOLDER", description = "Java files, or folder trees of them.")
    private List<Path> inputs = new ArrayList<>();

    @Option(names = "--strict", description = "Fail a solution that overflows the stack on a large board.")
    private boolean strict;

    @Mixin
    private SolutionOptions solution;

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description = "Check this many files at a time. Default: the number of cores, up to 8.")
    private int jobs = Math.min(Runtime.getRuntime().availableProcessors(), 8);

    @Option(names = "--json", description = "Print a JSON object for each file, one to a line.")
    private boolean json;

    @Option(names = "--csv", description = "Print a CSV row for each file.")
    private boolean csv;

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        BadInputException.require(jobs >= 1, "--jobs must be at least 1");
        BadInputException.require(!(json && csv), "choose one of --json and --csv");
        Batch batch = new Batch(
                inputs,
                solution.method,
                helper -> terminal.err().println(Text.oneLine("taken as a helper: " + helper)));
        return batch.check(solution.classPath, strict, jobs, verdict -> print(verdict, batch.longestName()));
    }

    private void print(Verdict verdict, int nameWidth) {
        if (json) {
            terminal.out().print(VerdictLines.json(verdict));
        } else if (csv) {
            terminal.out().print((printed++ == 0 ? VerdictLines.CSV_HEADER : "") + VerdictLines.csv(verdict));
        } else if (inputs.size() > 1 || Files.isDirectory(inputs.get(0))) {
            terminal.out().print(VerdictLines.text(verdict, nameWidth));
        } else if (verdict instanceof Verdict.Refused) {
            terminal.error(verdict.explanation().strip());
        } else {
            terminal.out().print(verdict.explanation());
            if (verdict instanceof Verdict.Fail fail && Playground.canShow(fail)) {
                terminal.out()
                        .print("\nTo watch it go wrong, step by step:\n\n  " + solution.playgroundCommand(fail.file())
                                + "\n");
            }
        }
        terminal.out().flush();
    }
}
