package org.sweepbench.checker;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.boards.message.BadInputException;
import org.sweepbench.boards.message.Text;
import org.sweepbench.checker.solution.Solution;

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
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new BadInputException(
                    "this Java has no compiler, and checking a solution needs one; run with a JDK, not a JRE");
        }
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
    public static String textOf(Path file) throws IOException {
        return SourceFile.read(file).getCharContent(true).toString();
    }

    public Verdict check(Path file) {
        try {
            return judge(file, compile(file));
        } catch (BadInputException e) {
            return new Verdict.Refused(file.toString(), Text.oneLine(String.valueOf(e.getMessage())));
        }
    }

    /** Throws a {@link BadInputException} that does not name the file, if there is no solution in it. */
    public Solution compile(Path file) {
        try {
            Path classes = Files.createTempDirectory(workFolder, "classes");
            List<String> classNames = new SolutionCompiler(file, classes, classPath).compile();
            List<String> fullPath = Stream.concat(Stream.of(classes.toString()), classPath.stream())
                    .toList();
            return MethodFinder.find(fullPath, classNames, String.valueOf(file.getFileName()), method);
        } catch (IOException e) {
            throw new BadInputException(BadInputException.describe(e));
        }
    }

    /** The same, but the exception names the file. */
    public Solution compileOrRefuse(Path file) {
        try {
            return compile(file);
        } catch (BadInputException e) {
            throw new BadInputException(file + ": " + e.getMessage());
        }
    }

    public Verdict judge(Path file, Solution solution) {
        try (Runner runner = new Runner(solution, Path.of(solution.classPath().get(0)))) {
            return new Judge(file.toString(), solution, runner, strict).judge();
        }
    }
}
