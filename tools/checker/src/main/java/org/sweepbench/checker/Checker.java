package org.sweepbench.checker;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sweepbench.checker.intake.LoneFile;
import org.sweepbench.checker.intake.Submission;
import org.sweepbench.checker.solution.Solution;
import org.sweepbench.checker.source.SolutionCompiler;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;

/**
 * Checks solution files. Threads may share one.
 *
 * @param method the method to check, or null for the usual one
 * @param classPath where a solution's helper classes are
 * @param strict whether overflowing the stack on a large board is a failure
 * @param workFolder where compiled classes go; the caller deletes it
 */
public record Checker(@Nullable String method, List<String> classPath, boolean strict, Path workFolder) {
    public Checker {
        requireCompiler();
    }

    static void requireCompiler() {
        BadInputException.require(
                ModuleLayer.boot().findModule("jdk.compiler").isPresent(),
                "this Java has no compiler, and checking a solution needs one; run with a JDK, not a JRE");
    }

    /** The entries of a class path as a user gives it. One that does not exist is refused. */
    public static List<String> entriesOf(String classPath) {
        List<Path> entries = Pattern.compile(File.pathSeparator)
                .splitAsStream(classPath)
                .filter(entry -> !entry.isEmpty())
                .map(Path::of)
                .toList();
        entries.forEach(entry ->
                BadInputException.require(!Files.notExists(entry), entry + ": no such file or folder, in --classpath"));
        return entries.stream().map(entry -> entry.toAbsolutePath().toString()).toList();
    }

    /** A solution's text, with the lines that its compiled classes refer to. */
    public static String textOf(Path file) {
        return LoneFile.read(file).text();
    }

    /** A verdict for each solution. Classes with different names may each have one. */
    public List<Verdict> check(Submission submission) {
        Budget first = new Budget();
        List<Verdict> verdicts = new ArrayList<>();
        try {
            Map<String, Solution> solutions = compile(submission);
            solutions.forEach((method, solution) -> {
                String name = submission.path() + (solutions.size() > 1 ? ":" + method : "");
                try {
                    verdicts.add(judge(name, solution, verdicts.isEmpty() ? first : new Budget()));
                } catch (BadInputException e) {
                    verdicts.add(refusal(name, e));
                }
            });
            return verdicts;
        } catch (BadInputException e) {
            return List.of(refusal(submission.path(), e));
        }
    }

    /** The one solution in a file. Throws a {@link BadInputException} that names the file, if it has none or several. */
    public Solution compile(Path file) {
        return naming(file, () -> {
            List<Submission> versions =
                    Submission.of("", LoneFile.read(file), LoneFile.helpersOf(file, List.of(), method), method);
            BadInputException.require(
                    versions.size() == 1,
                    "has " + versions.size() + " versions of a solution, and only check takes several; keep one");
            Map<String, Solution> solutions = compile(versions.get(0));
            BadInputException.require(
                    solutions.size() == 1,
                    "has several solutions; keep one, or choose with --method from "
                            + String.join(", ", solutions.keySet()));
            return solutions.values().iterator().next();
        });
    }

    /** Throws a {@link BadInputException} that names the file, if there is no telling whether the solution is right. */
    public Verdict judge(Path file, Solution solution) {
        return naming(file, () -> judge(file.toString(), solution, new Budget()));
    }

    private Map<String, Solution> compile(Submission submission) {
        if (!(submission instanceof Submission.Code code)) {
            throw new BadInputException(((Submission.Refused) submission).cause());
        }
        try {
            return SolutionCompiler.compile(
                    code.version().source(),
                    code.helpers(),
                    method,
                    Files.createTempDirectory(workFolder, "classes"),
                    classPath);
        } catch (IOException e) {
            throw new BadInputException(BadInputException.describe(e));
        }
    }

    private Verdict judge(String name, Solution solution, Budget budget) {
        try (Runner runner = new Runner(solution, budget)) {
            return new Judge(name, solution, runner, budget, strict).judge();
        }
    }

    private static Verdict refusal(String name, BadInputException cause) {
        return new Verdict.Refused(name, Text.oneLine(String.valueOf(cause.getMessage())));
    }

    private static <T> T naming(Path file, Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInputException e) {
            throw new BadInputException(file + ": " + e.getMessage());
        }
    }
}
