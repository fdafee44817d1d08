package org.sweepbench.solutions;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sweepbench.platform.files.TempFolder;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.RunFailedException;
import org.sweepbench.solutions.confine.Confiner;
import org.sweepbench.solutions.load.Solution;
import org.sweepbench.solutions.load.SolutionLoader;
import org.sweepbench.solutions.source.Compilation;
import org.sweepbench.solutions.source.LoneFile;
import org.sweepbench.solutions.source.MethodFinder;
import org.sweepbench.solutions.source.SourceFile;
import org.sweepbench.solutions.source.Version;

/**
 * Compiles solution files. Threads may share one.
 *
 * @param method the method to call, or null for the usual one
 * @param classPath where a solution's libraries are
 * @param trusted whether a solution may call anything, and is not {@link Confiner confined}
 * @param workFolder where compiled classes go; the caller deletes it
 */
public record SolutionCompiler(@Nullable String method, List<String> classPath, boolean trusted, Path workFolder) {
    public SolutionCompiler {
        requireJdk();
        classPath.forEach(entry -> BadInputException.require(
                !Files.notExists(Path.of(entry)), entry + ": no such file or folder, in --classpath"));
    }

    public static void requireJdk() {
        BadInputException.require(
                ModuleLayer.boot().findModule("jdk.compiler").isPresent(),
                "this Java has no compiler, and checking a solution needs one; run with a JDK, not a JRE");
    }

    /** The entries of a class path as a user gives it. */
    public static List<String> entriesOf(String classPath) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(classPath)
                .filter(entry -> !entry.isEmpty())
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .toList();
    }

    /** The one solution in a file. Throws a {@link BadInputException} that names the file, if it has none or several. */
    public Solution compile(Path file) {
        return BadInputException.naming(file, () -> {
            List<Version> versions = Version.allOf(LoneFile.read(file), method);
            BadInputException.require(
                    versions.size() == 1,
                    "has " + versions.size() + " versions of a solution, and only check takes several; keep one");
            Map<String, Solution> solutions = compile(versions.get(0), LoneFile.helpersOf(file, List.of(), method));
            BadInputException.require(
                    solutions.size() == 1,
                    "has several solutions (" + String.join(", ", solutions.keySet())
                            + "); keep one, or name its class Solution");
            return solutions.values().iterator().next();
        });
    }

    /**
     * Each solution by its {@code Class.method}. Throws a {@link BadInputException} if there is nothing to call, and a
     * {@link RunFailedException} if the classes cannot be written.
     */
    public Map<String, Solution> compile(Version version, Compilation.Helpers helpers) {
        try {
            Path classes = Files.createTempDirectory(workFolder, "classes");
            SourceFile compiled = Compilation.compile(version.source(), helpers, method, classes, classPath);
            List<String> fullPath = Stream.concat(Stream.of(classes.toString()), classPath.stream())
                    .toList();
            try (SolutionLoader loader = new SolutionLoader(fullPath)) {
                Map<String, Solution> solutions = MethodFinder.find(compiled, method, loader, fullPath);
                Confiner.confine(classes, loader, trusted);
                return solutions;
            }
        } catch (IOException e) {
            throw TempFolder.cannotBeWritten(e);
        }
    }
}
