package org.sweepbench.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.cli.check.Checker;
import org.sweepbench.cli.check.SolutionFiles;
import org.sweepbench.cli.check.Verdict;
import org.sweepbench.cli.io.BadInputException;
import org.sweepbench.cli.io.Csv;
import org.sweepbench.cli.io.Json;
import org.sweepbench.cli.io.TempFolder;
import org.sweepbench.cli.io.Text;
import picocli.CommandLine.Command;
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
    private static final List<String> CSV_COLUMNS =
            List.of("file", "verdict", "warnings", "fault", "field", "click", "message");

    private final Terminal terminal;

    @Parameters(arity = "1..*", paramLabel = "FILE_OR_FOLDER", description = "Java files, or folder trees of them.")
    private List<Path> inputs = new ArrayList<>();

    @Option(names = "--strict", description = "Fail a solution that overflows the stack on a large board.")
    private boolean strict;

    @Option(
            names = "--method",
            paramLabel = "NAME",
            description = "The method to check, as name or Class.name. Default: click or updateBoard.")
    private @Nullable String method;

    @Option(names = "--classpath", paramLabel = "PATH", description = "Folders and jars with helper classes.")
    private String classPath = "";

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
        if (jobs < 1 || (json && csv)) {
            throw new BadInputException(jobs < 1 ? "--jobs must be at least 1" : "choose one of --json and --csv");
        }
        List<Path> files = inputs.stream().flatMap(this::filesIn).distinct().toList();
        boolean explains = !json && !csv && inputs.size() == 1 && !Files.isDirectory(inputs.get(0));
        int nameWidth =
                files.stream().mapToInt(file -> file.toString().length()).max().orElse(0);
        ExecutorService pool = Executors.newFixedThreadPool(jobs);
        try (TempFolder temp = new TempFolder()) {
            Checker checker = new Checker(method, helperPath(), strict, temp.path());
            List<CompletableFuture<Verdict>> verdicts = files.stream()
                    .map(file -> CompletableFuture.supplyAsync(() -> check(checker, file), pool)
                            .exceptionally(
                                    e -> new Verdict.Refused(file.toString(), "could not be checked: " + e.getCause())))
                    .toList();
            if (csv) {
                terminal.out().print(Csv.line(CSV_COLUMNS));
            }
            int status = Sweepbench.DONE;
            for (CompletableFuture<Verdict> pending : verdicts) {
                Verdict verdict = pending.join();
                print(verdict, explains, nameWidth);
                status = Math.max(status, verdict.status());
            }
            return status;
        } finally {
            pool.shutdownNow();
        }
    }

    private Stream<Path> filesIn(Path input) {
        List<Path> files = SolutionFiles.in(
                input, method, helper -> terminal.err().println(Text.oneLine("taken as a helper: " + helper)));
        return files.isEmpty() ? Stream.of(input) : files.stream();
    }

    private static Verdict check(Checker checker, Path file) {
        return Files.isDirectory(file)
                ? new Verdict.Refused(file.toString(), "has no Java file in it")
                : checker.check(file);
    }

    private List<String> helperPath() {
        List<Path> entries = Pattern.compile(File.pathSeparator)
                .splitAsStream(classPath)
                .filter(entry -> !entry.isEmpty())
                .map(Path::of)
                .toList();
        entries.stream().filter(Files::notExists).findFirst().ifPresent(missing -> {
            throw new BadInputException(missing + ": no such file or folder, in --classpath");
        });
        return entries.stream().map(entry -> entry.toAbsolutePath().toString()).toList();
    }

    private void print(Verdict verdict, boolean explains, int nameWidth) throws IOException {
        if (json) {
            Json.printLine(terminal.out(), verdict.fields());
        } else if (csv) {
            Map<String, @Nullable Object> fields = verdict.fields();
            fields.put("warnings", String.join(" ", verdict.warnings()));
            for (String key : List.of("field", "click")) {
                fields.put(key, fields.get(key) == null ? "" : Json.MAPPER.writeValueAsString(fields.get(key)));
            }
            terminal.out().print(Csv.line(new ArrayList<>(fields.values())));
        } else if (!explains) {
            String note = verdict.warnings().isEmpty()
                    ? verdict.summary()
                    : "Warning: " + String.join(" ", verdict.warnings());
            terminal.out()
                    .printf(
                            "%-5s  %-" + nameWidth + "s  %s%n",
                            verdict.word(),
                            Text.oneLine(verdict.file()),
                            Text.oneLine(note));
        } else if (verdict instanceof Verdict.Refused) {
            terminal.error(verdict.explanation().strip());
        } else {
            terminal.out().print(verdict.explanation());
        }
        terminal.out().flush();
    }
}
